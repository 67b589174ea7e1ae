import path from 'node:path';
import { compileFunction } from 'node:vm';
import { refuse } from './forbidden';
import { GUEST_FOLDER, Program } from './protocol';

interface Module {
  exports: unknown;
  readonly filename: string;
}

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
    const options = { filename: `${GUEST_FOLDER}/${file}` };
    if (recorder === undefined) {
      return compileFunction(code, MODULE_SCOPE, options);
    }
    // As one of the module's own parameters, the recorder would show in `arguments`.
    const wrapped = `return function (${MODULE_SCOPE}) {'use strict';\n${code}}`;
    return compileFunction(wrapped, [recorder], options)(enter);
  };
  const bodies = new Map(
    Object.entries(modules).map(([file, { code }]) => [file, compile(file, code)]),
  );

  return (builtIn) => {
    const loaded = new Map<string, Module>();
    const load = (file: string): unknown => {
      if (!loaded.has(file)) {
        const { imports } = modules[file];
        const module: Module = { exports: {}, filename: `${GUEST_FOLDER}/${file}` };
        loaded.set(file, module);
        const require = (specifier: string): unknown => {
          if (Object.hasOwn(imports, specifier)) {
            return load(imports[specifier]);
          }
          return /^[./]/.test(specifier) ? refuse(`Loading ${specifier}`) : builtIn(specifier);
        };
        require.main = process.mainModule = loaded.get(entry) as NodeJS.Module;
        const { exports, filename } = module;
        const folder = path.posix.dirname(filename);
        bodies.get(file)!.call(exports, exports, require, module, filename, folder);
      }
      return loaded.get(file)!.exports;
    };
    load(entry);
  };
}

/** Makes every stack trace show the student's own .ts lines, and none of the grader's frames. */
export function showOnlyOwnFrames(modules: Program['modules']): void {
  Error.prepareStackTrace = (error, frames) => {
    const nodeModule: typeof import('node:module') = require('node:module');
    const lines = frames.flatMap((frame) => {
      const file = frame.getFileName()?.replace(`${GUEST_FOLDER}/`, '') ?? '';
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
