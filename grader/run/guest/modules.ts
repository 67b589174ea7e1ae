import path from 'node:path';
import { compileFunction } from 'node:vm';
import type { CompiledModules } from '../../compile/compile';
import { refuse } from './forbidden';
import { GUEST_FOLDER } from './protocol';

interface Module {
  exports: unknown;
  readonly filename: string;
}

const MODULE_SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

/** Runs the entry file as CommonJS would, with the submission's modules held in memory. */
export function runMain(
  entry: string,
  modules: CompiledModules,
  builtIn: (specifier: string) => unknown,
): void {
  // Compiled before any of it runs, so that a program has no say in how code is compiled.
  const bodies = new Map(
    Object.entries(modules).map(([file, { code }]) => [
      file,
      compileFunction(code, MODULE_SCOPE, { filename: `${GUEST_FOLDER}/${file}` }),
    ]),
  );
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
      bodies
        .get(file)!
        .call(
          module.exports,
          module.exports,
          require,
          module,
          module.filename,
          path.posix.dirname(module.filename),
        );
    }
    return loaded.get(file)!.exports;
  };
  load(entry);
}

/** Makes every stack trace show the student's own .ts lines, and none of the grader's frames. */
export function showOnlyOwnFrames(modules: CompiledModules): void {
  Error.prepareStackTrace = (error, frames) => {
    const nodeModule: typeof import('node:module') = require('node:module');
    const lines = frames.flatMap((frame) => {
      const file = frame.getFileName()?.replace(`${GUEST_FOLDER}/`, '') ?? '';
      if (!Object.hasOwn(modules, file)) {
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
