import path from 'node:path';
import vm from 'node:vm';
import ts from 'typescript';
import { ROOT } from './files';

// Node's own loader, because Jest's cannot require an ES module.
const { createRequire } = vm.runInThisContext('process').getBuiltinModule('node:module');
export const built = (file) => createRequire(__filename)(path.join(ROOT, 'dist', file));
const { probingOf } = built('design/observe');
const { loadLab } = built('lab/lab');
const { loadProbes } = built('lab/probes');
const { Sandbox } = built('run/Sandbox');
const { followImports } = built('compile/imports');
const { COMPILER_OPTIONS } = built('compile/host');

/**
 * Observes programs with no type check and no lint, which is most of the time that marking takes.
 */
export function observer(folder = ROOT) {
  const lab = loadLab(folder);
  const probes = loadProbes(lab);
  const sandbox = new Sandbox(lab.limits);

  const subjectOf = (files) => {
    const sources = new Map(Object.entries(files).map(([name, text]) => [name, { text }]));
    const modules = [...followImports(sources, lab)].map(([name, used]) => {
      const made = ts.transpileModule(used.text, { compilerOptions: COMPILER_OPTIONS });
      return [
        name,
        {
          source: used.text,
          code: made.outputText,
          sourceMap: made.sourceMapText,
          imports: used.imports,
        },
      ];
    });
    return { sources, program: { entry: lab.entry, modules: Object.fromEntries(modules) } };
  };
  return {
    subjectOf,
    run: (files, input) => sandbox.run(subjectOf(files).program, input),
    designOf: async (files) => {
      const { trial, designFrom } = probingOf(subjectOf(files), lab, probes);
      return designFrom(await sandbox.runAll(trial));
    },

    /** What the program prints on the largest probe, plain and instrumented. */
    outputsOf: (files) => {
      const { program } = subjectOf(files);
      const both = [program, built('design/record/instrument').instrument(program).program];
      return Promise.all(both.map(async (each) => (await sandbox.run(each, probes.at(-1))).stdout));
    },
  };
}
