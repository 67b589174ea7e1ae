import { isModifierFlagSet } from 'ts-api-utils';
import ts from 'typescript';
import { fileOf, findAll, findingAt, placeOf } from '../syntax';
import { FailingProgram, holdsFrame, Suspect } from './suspect';

const RULE = 'circular-import';

/**
 * Loads the files as Node would. An import of one that is still loading gets nothing from it yet.
 */
export function circularImports({ files, modules, checker }: FailingProgram): Suspect[] {
  const suspects: Suspect[] = [];
  const seen = new Set<string>();
  const loadedBy: ts.ImportDeclaration[] = [];

  const load = (file: ts.SourceFile, loading: readonly string[]): void => {
    const { code, imports } = modules[fileOf(file)];
    seen.add(fileOf(file));
    for (const statement of file.statements.filter(ts.isImportDeclaration)) {
      const { text } = statement.moduleSpecifier as ts.StringLiteral;
      const target = files.find((each) => fileOf(each) === imports[text]);
      // An import of types alone is not in the compiled code.
      if (target === undefined || !code.includes(`require("${text}")`)) {
        continue;
      }
      if (loading.includes(imports[text])) {
        const circle = [...loading.slice(loading.indexOf(imports[text])), imports[text]];
        suspects.push(...usesOf(statement).map((use) => suspect(use, circle, loadedBy.at(-1))));
      } else if (!seen.has(imports[text])) {
        loadedBy.push(statement);
        load(target, [...loading, imports[text]]);
        loadedBy.pop();
      }
    }
  };
  const usesOf = (statement: ts.ImportDeclaration): ts.Identifier[] =>
    findAll([statement.getSourceFile()], ts.isIdentifier).filter((name) => {
      const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
      return (
        name.pos >= statement.end &&
        ts.findAncestor(declaration, ts.isImportDeclaration) === statement &&
        !ts.findAncestor(name, ts.isPartOfTypeNode)
      );
    });

  load(files[0], [fileOf(files[0])]);
  return suspects;
}

function suspect(use: ts.Identifier, circle: string[], loadedBy: ts.Node | undefined): Suspect {
  const isDeferred = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) ||
    (ts.isPropertyDeclaration(node) && !isModifierFlagSet(node, ts.ModifierFlags.Static));
  const runsOnLoading = ts.findAncestor(use, isDeferred) === undefined;
  const [first, ...others] = circle;
  const start =
    `A circular import: ${first} imports ${others.join(', which imports ')}. ` +
    `So ${use.text} is still undefined`;
  const isBaseClass = ts.isExpressionWithTypeArguments(use.parent) && loadedBy !== undefined;
  const finding = isBaseClass
    ? findingAt(
        loadedBy,
        RULE,
        `${start} when ${placeOf(use)} extends it. A base class must not import its ` +
          'subclasses: move the code that needs this import into another file.',
      )
    : findingAt(
        use,
        RULE,
        `${start} when this line runs. Move what this line needs from it into a ` +
          'file that imports none of these, or pass it in as a parameter.',
      );
  return {
    finding,
    explains: ({ error, frames }) =>
      (runsOnLoading &&
        (error === null || holdsFrame(use, frames[0]) || /undefined|NaN|not a/.test(error))) ||
      (holdsFrame(use, frames[0]) && loadedBy !== undefined && frames.includes(placeOf(loadedBy))),
  };
}
