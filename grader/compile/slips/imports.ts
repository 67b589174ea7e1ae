/** A missing import, a missing export, and a default export taken for a named one. */
import path from 'node:path';
import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { Finding } from '../../submission/finding';
import { Sources, textOf } from '../../submission/sources';
import { fileOf, findAll, findingAt, lineAt, nodeAt } from '../syntax';

interface Declared {
  readonly file: string;
  readonly line: number;
  readonly exported: 'no' | 'by name' | 'by default';
}

/** Where each top-level name is declared. Files that nothing imports are searched as well. */
export type Declarations = ReadonlyMap<string, Declared>;

/** The compiler's error codes. */
const NO_SUCH_MODULE = 2307;
const UNKNOWN_NAME = [2304, 2503, 2552];
const NO_SUCH_EXPORT = [1192, 2305, 2459, 2613, 2614, 2724];

const FROM_NODE: Readonly<Record<string, string>> = {
  fs: "import * as fs from 'node:fs';",
  readline: "import * as readline from 'node:readline';",
  assert: "import assert from 'node:assert';",
  readFileSync: "import { readFileSync } from 'node:fs';",
  createReadStream: "import { createReadStream } from 'node:fs';",
  readFile: "import { readFile } from 'node:fs/promises';",
  createInterface: "import { createInterface } from 'node:readline';",
};

export function declarationsIn(sources: Sources, mostFiles: number): Declarations {
  const found = new Map<string, Declared>();
  for (const [file, source] of [...sources].slice(0, mostFiles)) {
    const parsed = ts.createSourceFile(file, textOf(source) ?? '', ts.ScriptTarget.Latest, true);
    const statements = parsed.statements.flatMap((each): readonly ts.Node[] =>
      ts.isVariableStatement(each) ? each.declarationList.declarations : [each],
    );
    for (const node of statements as ts.DeclarationStatement[]) {
      const has = (flag: ts.ModifierFlags): boolean => isModifierFlagSet(node, flag);
      const how = has(ts.ModifierFlags.Default) ? 'by default' : 'by name';
      const exported = has(ts.ModifierFlags.Export) ? how : 'no';
      const name = node.name?.text;
      if (name !== undefined && (exported !== 'no' || !found.has(name))) {
        found.set(name, { file, line: lineAt(parsed, node.getStart()), exported });
      }
    }
  }
  return found;
}

export function importSlip(
  { file, start, code }: ts.DiagnosticWithLocation,
  declared: Declarations,
  entry: string,
): Finding | undefined {
  const node = nodeAt(file, start);
  const name = node.getText();
  const target = declared.get(name);
  if (code === NO_SUCH_MODULE && declared.has(name.slice(1, -1))) {
    return findingAt(
      node,
      'import',
      `A path to your own file starts with './'. Write './${name.slice(1, -1)}'.`,
    );
  }
  if (UNKNOWN_NAME.includes(code) && Object.hasOwn(FROM_NODE, name)) {
    return findingAt(
      node,
      'import',
      `${name} is not imported. At the top, add: ${FROM_NODE[name]}`,
    );
  }
  if (target === undefined || target.file === fileOf(file)) {
    return undefined;
  }
  if (UNKNOWN_NAME.includes(code) && target.file === entry) {
    const message =
      `${name} is in ${entry}, which no file should import. Move it: a variable that changes ` +
      'becomes a field of this class, and a constant, function or class goes into a file that ' +
      'both can import. Or pass it in as a parameter.';
    return findingAt(node, 'import', message);
  }
  if (UNKNOWN_NAME.includes(code)) {
    return findingAt(node, 'import', `${name} is not imported. ${howToImport(node, target)}`);
  }
  if (!NO_SUCH_EXPORT.includes(code)) {
    return undefined;
  }
  if (target.exported === 'no') {
    const message =
      `${name} is not exported, so ${fileOf(file)} cannot import it. ` +
      "Write 'export' in front of it.";
    return { rule: 'export', file: target.file, line: target.line, message };
  }
  const message =
    `${target.file} exports ${name} ${target.exported}. ` +
    `Import it so: ${importLine(node, target)}`;
  return findingAt(node, 'import', message);
}

/**
 * Node has a global Event. A student who forgets to import their own is told by the compiler only
 * that it lacks members which they can see that it has.
 */
export function hiddenByGlobals(
  file: ts.SourceFile,
  checker: ts.TypeChecker,
  declared: Declarations,
): Finding[] {
  const isGlobal = (name: ts.Identifier): boolean =>
    checker
      .getSymbolAtLocation(name)
      ?.declarations?.every((each) => each.getSourceFile().isDeclarationFile) ?? false;
  const namesType = ({ parent }: ts.Node): boolean =>
    ts.isTypeReferenceNode(parent) ||
    ts.isNewExpression(parent) ||
    ts.isExpressionWithTypeArguments(parent);
  return findAll([file], ts.isIdentifier)
    .filter((name) => declared.has(name.text) && namesType(name) && isGlobal(name))
    .slice(0, 1)
    .map((name) =>
      findingAt(
        name,
        'import',
        `This ${name.text} is Node's own, since yours is not imported. ` +
          howToImport(name, declared.get(name.text)!),
      ),
    );
}

function howToImport(name: ts.Node, target: Declared): string {
  const first =
    target.exported === 'no'
      ? `Write 'export' in front of it at ${target.file}:${target.line}. `
      : '';
  return `${first}At the top of this file, add: ${importLine(name, target)}`;
}

function importLine(name: ts.Node, { file, exported }: Declared): string {
  const relative = path.posix.relative(path.posix.dirname(`/${fileOf(name)}`), `/${file}`);
  const specifier = relative.replace(/\.ts$/, '').replace(/^(?!\.\.\/)/, './');
  const what = exported === 'by default' ? name.getText() : `{ ${name.getText()} }`;
  return `import ${what} from '${specifier}';`;
}
