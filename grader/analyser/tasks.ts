/** All the work that needs the compiler. It is done in an analyser's process. */
import { compile, CompiledModules } from '../compile/compile';
import { causesOf } from '../compile/slips/runFailures';
import type { Symptom } from '../compile/slips/suspect';
import type { Fingerprints } from '../copies/fingerprints';
import type { Reading } from '../copies/pair';
import type { Lab } from '../lab/lab';
import type { StyleFinding } from '../style/StyleChecker';
import type { Finding } from '../submission/finding';
import type { Problem } from '../submission/problem';
import type { Sources } from '../submission/sources';

interface Program {
  readonly lab: Lab;
  readonly sources: Sources;
}

export type OnCompiled = (modules: CompiledModules) => unknown;

export const TASKS = {
  /** The modules go out first, so that the cases can run while the style is checked. */
  async check(
    { sources, lab }: Program,
    onCompiled: OnCompiled,
  ): Promise<{ style: StyleFinding[]; notes: readonly string[] } | Problem> {
    const compiled = compile(sources, lab);
    if ('reason' in compiled) {
      return compiled;
    }
    await onCompiled(compiled.modules);
    const { lint } = await import('../style/lint');
    return { style: await lint(compiled, lab), notes: compiled.notes };
  },

  compile({ sources, lab }: Program): { modules: CompiledModules } | Problem {
    const compiled = compile(sources, lab);
    return 'reason' in compiled ? compiled : { modules: compiled.modules };
  },

  findCauses(request: Program & { symptoms: readonly Symptom[] }): (Finding | null)[] | Problem {
    const compiled = compile(request.sources, request.lab);
    return 'reason' in compiled
      ? compiled
      : causesOf(request.symptoms, { ...compiled, checker: compiled.program.getTypeChecker() });
  },

  async fingerprint(request: Reading & { lab: Lab }): Promise<Fingerprints> {
    return (await import('../copies/readProgram')).readProgram(request);
  },
};

export type Task = keyof typeof TASKS;
export type Request<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Answer<T extends Task> = Awaited<ReturnType<(typeof TASKS)[T]>> | Problem;
