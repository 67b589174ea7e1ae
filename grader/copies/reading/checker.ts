import path from 'node:path';
import ts from 'typescript';

/** The real type libraries would cost far more than the program itself. */
const OPTIONS: ts.CompilerOptions = { noLib: true, types: [], target: ts.ScriptTarget.Latest };

/** Just enough to know the type of what comes out of a collection. */
export const SMALL_LIBRARY = ts.createSourceFile(
  '/small-library.d.ts',
  `interface ReadonlyArray<T> {
    [index: number]: T;
    at(index: number): T;
    find(test: (item: T) => unknown): T;
    filter(test: (item: T) => unknown): T[];
    forEach(visit: (item: T) => unknown): void;
  }
  interface Array<T> extends ReadonlyArray<T> {
    shift(): T;
    pop(): T;
    splice(start: number, count?: number): T[];
    sort(order?: (a: T, b: T) => number): T[];
  }`,
  ts.ScriptTarget.Latest,
);

/** A type checker that sees these files, the small library, and nothing else. */
export function checkerFor(sources: readonly ts.SourceFile[]): ts.TypeChecker {
  const byPath = new Map([SMALL_LIBRARY, ...sources].map((source) => [source.fileName, source]));
  const resolve = (specifier: string, importer: string): ts.ResolvedModuleFull | undefined => {
    const absolute = path.posix.join('/', importer, '..', specifier.replace(/\.[jt]s$/, ''));
    const stem = absolute.slice(1);
    const file = [`${stem}.ts`, path.posix.join(stem, 'index.ts')].find((each) => byPath.has(each));
    return file === undefined ? undefined : { resolvedFileName: file, extension: ts.Extension.Ts };
  };
  const host: ts.CompilerHost = {
    getSourceFile: (file) => byPath.get(file),
    fileExists: (file) => byPath.has(file),
    readFile: () => undefined,
    writeFile: () => undefined,
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (file) => file,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    getDefaultLibFileName: () => '',
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => ({ resolvedModule: resolve(text, importer) })),
  };
  return ts.createProgram([...byPath.keys()], OPTIONS, host).getTypeChecker();
}
