/** What a student might do to hide a copy. The same seed always gives the same disguise. */
import ts from 'typescript';

export type Files = Record<string, string>;
export type Random = () => number;
type Rewrite = (node: ts.Node, text: (child: ts.Node) => string) => string | false | undefined;

/** Names that a library may own, and which text alone therefore cannot safely change. */
const LIBRARY_NAMES = new Set([
  ...[
    Array.prototype,
    Map.prototype,
    Set.prototype,
    String.prototype,
    Function.prototype,
    Math,
    console,
    process,
    globalThis,
  ].flatMap((each) => Object.getOwnPropertyNames(each)),
  ...['next', 'done', 'value', 'message', 'write', 'on', 'emit', 'this'],
]);

const PADDING = [
  (n: number) => `const spare${n} = ${n} * 2 + 1;`,
  (n: number) => `let count${n} = 0; count${n} += ${n};`,
  (n: number) => `if (false) { console.log('step ${n}'); }`,
  (n: number) => `for (let i${n} = 0; i${n} < 2; i${n}++) { Math.max(i${n}, ${n}); }`,
  (n: number) => `const notes${n}: number[] = []; notes${n}.push(${n});`,
  (n: number) => `if (Date.now() < ${n}) { throw new Error('impossible'); }`,
  (n: number) => `if (Math.E > ${n + 3}) { console.log(${n}); }`,
  (n: number) => `void ${n};`,
];

export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Gives each node the text that `change` returns for it, if any. */
export function rewrite(files: Files, change: Rewrite): Files {
  return mapFiles(files, (source) => {
    const text = (node: ts.Node): string => {
      const changed = change(node, text);
      if (changed) {
        return changed;
      }
      let [result, at] = ['', node.getStart()];
      node.forEachChild((child) => {
        result += source.text.slice(at, child.getStart()) + text(child);
        at = child.end;
      });
      return result + source.text.slice(at, node.end);
    };
    return text(source);
  });
}

function mapFiles(files: Files, change: (source: ts.SourceFile) => string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([file, text]) => [
      file,
      change(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)),
    ]),
  );
}

function isDeclared(name: ts.Identifier): boolean {
  const { parent } = name;
  return !ts.isPropertyAccessExpression(parent) && 'name' in parent && parent.name === name;
}

function rename(files: Files, random: Random): Files {
  const [declared, imported] = [new Set<string>(), new Set<string>()];
  rewrite(files, (node) => {
    if (ts.isIdentifier(node) && isDeclared(node)) {
      const from = ts.findAncestor(node, ts.isImportDeclaration)?.moduleSpecifier.getText();
      (from !== undefined && from[1] !== '.' ? imported : declared).add(node.text);
    }
    return undefined;
  });
  const own = [...declared].filter((name) => !imported.has(name) && !LIBRARY_NAMES.has(name));
  const names = new Map(shuffled(own, random).map((name, i) => [name, `${name[0]}x${i}`]));
  return rewrite(files, (node) => ts.isIdentifier(node) && names.get(node.text));
}

function reorder(files: Files, random: Random): Files {
  return rewrite(files, (node, text) => {
    if (!ts.isClassDeclaration(node)) {
      return undefined;
    }
    const heading = node.getChildren().filter((child) => child.end <= node.members.pos);
    const fields = node.members.filter(ts.isPropertyDeclaration);
    const others = shuffled(
      node.members.filter((each) => !ts.isPropertyDeclaration(each)),
      random,
    );
    return (
      `${heading.map((each) => each.getText()).join(' ')}\n` +
      `${[...fields, ...others].map(text).join('\n')}\n}`
    );
  });
}

function pad(files: Files, random: Random): Files {
  let count = 0;
  const padding = (): string => PADDING[Math.floor(random() * PADDING.length)](++count);
  return rewrite(
    files,
    (node, text) =>
      ts.isBlock(node) &&
      `{\n${node.statements.map((each) => `${padding()}\n${text(each)}\n`).join('')}}`,
  );
}

/** Moves every class into one new file. The copy is only ever read, so it need not run. */
function moveClasses(files: Files): Files {
  const moved: string[] = [];
  const rest = rewrite(files, (node) => {
    if (!ts.isClassDeclaration(node) || !ts.isSourceFile(node.parent) || node.name === undefined) {
      return undefined;
    }
    moved.push(node.getText().replace(/^(export )?(default )?/, 'export '));
    return `import { ${node.name.text} } from './Moved';\nexport { ${node.name.text} };`;
  });
  const imports = Object.values(files).flatMap((text) => text.match(/^import .*'node:.*$/gm) ?? []);
  return { ...rest, 'Moved.ts': [...new Set(imports), ...moved].join('\n') };
}

function flip(files: Files): Files {
  return rewrite(files, (node, text) => {
    if (!ts.isIfStatement(node)) {
      return undefined;
    }
    const [then, otherwise] = [node.thenStatement, node.elseStatement].map((arm) =>
      arm ? text(arm) : '',
    );
    return `if (!(${text(node.expression)})) {\n${otherwise}\n} else {\n${then}\n}`;
  });
}

function rewriteLoops(files: Files): Files {
  return rewrite(
    files,
    (node, text) =>
      ts.isWhileStatement(node) &&
      `for (;;) {\nconst more = ${text(node.expression)};\n` +
        `if (!more) break;\n${text(node.statement)}\n}`,
  );
}

export const DISGUISES: Record<string, (files: Files, random: Random) => Files> = {
  'moving code': moveClasses,
  'flipped branches': flip,
  'other loops': rewriteLoops,
  'reordering': reorder,
  'idle statements': pad,
  'renaming': rename,
  'reformatting': (files) =>
    mapFiles(files, (source) => ts.createPrinter({ removeComments: true }).printFile(source)),
};

/** Always renames, and adds each other disguise two times in three. */
export function disguise(files: Files, seed: number): Files {
  const random = seeded(seed);
  return Object.entries(DISGUISES)
    .filter(([name]) => random() < 2 / 3 || name === 'renaming')
    .reduce((result, [, apply]) => apply(result, random), files);
}
