import path from 'node:path';
import { compileFunction } from 'node:vm';
import { PROGRAM_FOLDER } from './Disk';
import { refuse } from './forbidden';
import { Program } from './protocol';

type Require = (specifier: string) => unknown;

const MODULE_SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

/**
 * Returns a function that runs the entry file as CommonJS would, with fresh modules each time.
 * Everything is compiled now, so that a program has no say in how its code is compiled.
 */
export function prepareModules(
  { entry, modules, recorder }: Program,
  enter: unknown,
): (builtIn: Require) => void {
  const compile = (file: string, code: string): Function => {
    const options = { filename: path.join(PROGRAM_FOLDER, file) };
    if (recorder === undefined) {
      return compileFunction(code, MODULE_SCOPE, options);
    }
    // As one of the module's own parameters, the recorder would show in `arguments`.
    const wrapped = `return function (${MODULE_SCOPE}) {'use strict';\n${code}}`;
    return compileFunction(wrapped, [recorder], options)(enter);
  };
  const bodies = new Map(
    Object.entries(modules).map(([file, { code }]) => [
      file,
      orThrowLater(() => compile(file, code)),
    ]),
  );

  /** A path that is worked out as the program runs can only name a file that it already imports. */
  const find = (specifier: string, from: string): string => {
    const target = nameOf(path.resolve(PROGRAM_FOLDER, from, '..', specifier));
    const { imports } = modules[from];
    return Object.hasOwn(imports, specifier)
      ? imports[specifier]
      : ([target, `${target}.ts`].find((file) => Object.hasOwn(modules, file)) ??
          refuse(`Loading ${specifier}`, 'MODULE_NOT_FOUND'));
  };
  const isOwn = (specifier: string): boolean =>
    specifier.startsWith('.') || path.isAbsolute(specifier);

  return (builtIn) => {
    const cache: Record<string, NodeJS.Module> = Object.create(null);
    const load = (file: string, parent: NodeJS.Module | null): unknown => {
      const filename = path.join(PROGRAM_FOLDER, file);
      if (filename in cache) {
        return cache[filename].exports;
      }
      const require = (specifier: string): unknown =>
        isOwn(specifier) || Object.hasOwn(modules[file].imports, specifier)
          ? load(find(specifier, file), module)
          : builtIn(specifier);
      const id = parent === null ? '.' : filename;
      const module = {
        id,
        filename,
        path: path.dirname(filename),
        exports: {},
        parent,
        require,
      } as unknown as NodeJS.Module;
      cache[filename] = module;
      require.cache = cache;
      require.main = process.mainModule = cache[path.join(PROGRAM_FOLDER, entry)];
      require.resolve = (specifier: string): string =>
        isOwn(specifier) ? path.join(PROGRAM_FOLDER, find(specifier, file)) : specifier;
      bodies
        .get(file)!
        .call(module.exports, module.exports, require, module, filename, module.path);
      return module.exports;
    };
    load(entry, null);
  };
}

/** With `@ts-nocheck`, code that is no JavaScript can get this far. That is the program's crash. */
function orThrowLater(compile: () => Function): Function {
  try {
    return compile();
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

function nameOf(filename: string): string {
  return path.relative(PROGRAM_FOLDER, filename).replaceAll(path.sep, '/');
}

/** Makes every stack trace show the student's own .ts lines, and none of the grader's frames. */
export function showOnlyOwnFrames(modules: Program['modules']): void {
  Error.prepareStackTrace = (error, frames) => {
    const nodeModule: typeof import('node:module') = require('node:module');
    const lines = frames.flatMap((frame) => {
      const file = nameOf(frame.getFileName() ?? '');
      if (!Object.hasOwn(modules, file) || modules[file].sourceMap === '') {
        return [];
      }
      const place = new nodeModule.SourceMap(JSON.parse(modules[file].sourceMap)).findEntry(
        frame.getLineNumber()! - 1,
        frame.getColumnNumber()! - 1,
      );
      return 'originalLine' in place ? [`    at ${file}:${place.originalLine + 1}`] : [];
    });
    return [Error.prototype.toString.call(error), ...new Set(lines)].join('\n');
  };
}
