import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { KIT_LAB } from '../lab/kit';
import { UsedFiles } from './imports';
import { VIRTUAL_ROOT, virtualPath } from './paths';

const NODE_TYPES = path.dirname(require.resolve('@types/node/package.json'));

/** The only folders that the compiler may read. */
const LIBRARY_FOLDERS = [
  path.resolve(ts.getDefaultLibFilePath({}), '..'),
  NODE_TYPES,
  path.dirname(require.resolve('undici-types/package.json', { paths: [NODE_TYPES] })),
];

/** The options of `npm start`, so that the grader agrees with the student's shell. */
export const COMPILER_OPTIONS: ts.CompilerOptions = {
  ...ts.convertCompilerOptionsFromJson(
    ts.readConfigFile(path.join(KIT_LAB, 'tsconfig.json'), ts.sys.readFile).config.compilerOptions,
    VIRTUAL_ROOT,
  ).options,
  typeRoots: [path.dirname(NODE_TYPES)],
  sourceMap: true,
  rootDir: path.posix.dirname(VIRTUAL_ROOT),
  // Imports stay as written, because they are looked up by what they say.
  rewriteRelativeImportExtensions: false,
  allowImportingTsExtensions: true,
};

/** Library files are parsed once, and shared by every program that this process checks. */
const libraries = new Map<string, ts.SourceFile | undefined>();
const resolutions = ts.createModuleResolutionCache(VIRTUAL_ROOT, (name) => name, COMPILER_OPTIONS);

/** A compiler host that sees the submission's files, the type libraries, and nothing else. */
export function createHost(files: UsedFiles): ts.CompilerHost {
  const own = new Map([...files].map(([file, used]) => [virtualPath(file), used]));
  const host: ts.CompilerHost = {
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
    getCurrentDirectory: () => VIRTUAL_ROOT,
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    fileExists: (name) => own.has(name) || (isLibrary(name) && ts.sys.fileExists(name)),
    readFile: (name) => (isLibrary(name) ? ts.sys.readFile(name) : undefined),
    writeFile: () => undefined,
    getModuleResolutionCache: () => resolutions,
    getSourceFile: (name, options) => {
      const text = own.get(name)?.text;
      return text === undefined
        ? librarySource(name, options)
        : ts.createSourceFile(name, text, options, true);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const imports = own.get(importer)?.imports;
        if (imports === undefined) {
          return ts.resolveModuleName(text, importer, COMPILER_OPTIONS, host, resolutions);
        }
        return {
          resolvedModule: Object.hasOwn(imports, text) ? ownModule(imports[text]) : undefined,
        };
      }),
  };
  return host;
}

function ownModule(file: string): ts.ResolvedModuleFull {
  const extension = file.endsWith('.d.ts') ? ts.Extension.Dts : ts.Extension.Ts;
  return { resolvedFileName: virtualPath(file), extension };
}

function isLibrary(name: string): boolean {
  const file = path.resolve(name);
  return LIBRARY_FOLDERS.some((folder) => file.startsWith(folder + path.sep));
}

function librarySource(
  name: string,
  options: ts.ScriptTarget | ts.CreateSourceFileOptions,
): ts.SourceFile | undefined {
  if (
    !libraries.has(name) &&
    name.endsWith('.d.ts') &&
    isLibrary(name) &&
    ts.sys.fileExists(name)
  ) {
    libraries.set(name, ts.createSourceFile(name, readFileSync(name, 'utf8'), options));
  }
  return libraries.get(name);
}
