/**
 * What `node --build-snapshot` runs: it loads the analyser and checks the starter once. Node gives
 * such a script only its built-in modules, so this one brings a small CommonJS loader.
 */
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { startupSnapshot } from 'node:v8';
import { compileFunction } from 'node:vm';

const MODULE_SCOPE = ['exports', 'require', 'module', '__filename', '__dirname'];

const modules = new Map<string, { exports: any }>();
const requireHere = requireFrom(process.argv[1]);

function requireFrom(file: string): (specifier: string) => any {
  const { resolve } = createRequire(file);
  const requireThere = (specifier: string): unknown =>
    isBuiltin(specifier) ? builtIn(specifier) : load(resolve(specifier));
  return Object.assign(requireThere, { resolve });
}

/** Once in a snapshot, this module cannot start a thread. Only the meter, later on, needs one. */
function builtIn(specifier: string): unknown {
  const isLeftOut = specifier.endsWith('worker_threads') && startupSnapshot.isBuildingSnapshot();
  return isLeftOut ? {} : require(specifier);
}

function load(file: string): unknown {
  if (!modules.has(file)) {
    const module = { exports: {} };
    const text = readFileSync(file, 'utf8');
    modules.set(file, module);
    if (file.endsWith('.json')) {
      module.exports = JSON.parse(text);
    } else {
      const scope = [module.exports, requireFrom(file), module, file, path.dirname(file)];
      compile(text, file).apply(module.exports, scope);
    }
  }
  const { exports } = modules.get(file)!;
  return Object.hasOwn(exports, 'module.exports') ? exports['module.exports'] : exports;
}

function compile(text: string, filename: string): Function {
  try {
    return compileFunction(text, MODULE_SCOPE, { filename });
  } catch {
    // It is an ES module, which a snapshot cannot hold.
    const ts: typeof import('typescript') = requireHere('typescript');
    const { outputText } = ts.transpileModule(text.replaceAll('import.meta.url', '__filename'), {
      compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.Latest },
    });
    return compileFunction(outputText, MODULE_SCOPE, { filename });
  }
}

void requireHere('./warmUp').warmUp();
startupSnapshot.setDeserializeMainFunction(() => requireHere('./analyserProcess'));
