import { compile, CompiledModules } from '../compile/compile';
import { causesOf } from '../compile/slips/runFailures';
import type { Symptom } from '../compile/slips/suspect';
import type { Lab } from '../lab/lab';
import { explainToUser } from '../lab/UsageError';
import type { StyleFinding } from '../style/StyleChecker';
import { Finding } from '../submission/finding';
import { problem, Problem } from '../submission/problem';
import type { Sources } from '../submission/sources';

export interface Request {
  readonly sources: Sources;
  readonly lab: Lab;

  /** Asks for the causes of these failures, in place of the style findings. */
  readonly symptoms?: readonly Symptom[];
  readonly skipsStyle?: boolean;
}

export interface Analysis {
  readonly style: readonly StyleFinding[];
  readonly notes: readonly string[];
  readonly causes?: readonly (Finding | null)[];
}

/** The modules come first, so that the cases can run while the style is checked. */
export type Reply =
  | { modules: CompiledModules }
  | { analysis: Analysis }
  | { problem: Problem }
  | { mistake: string };

export async function analyse(
  { sources, lab, symptoms, skipsStyle }: Request,
  onCompiled: (modules: CompiledModules) => Promise<unknown>,
): Promise<Reply> {
  try {
    const compiled = compile(sources, lab);
    if ('reason' in compiled) {
      return { problem: compiled };
    }
    if (symptoms !== undefined) {
      const checker = compiled.program.getTypeChecker();
      return {
        analysis: { style: [], notes: [], causes: causesOf(symptoms, { ...compiled, checker }) },
      };
    }
    await onCompiled(compiled.modules);

    // The linter is loaded only now, so that the cases need not wait for it.
    const linter = skipsStyle ? undefined : await import('../style/lint');
    const style = (await linter?.lint(compiled, lab)) ?? [];
    return { analysis: { style, notes: compiled.notes } };
  } catch (error) {
    return explain(error as Error);
  }
}

function explain(error: Error): Reply {
  const mistake = explainToUser(error);
  if (mistake !== undefined) {
    return { mistake };
  }
  return {
    problem: /Maximum call stack/.test(error.message)
      ? problem('too-complex', 'The code or its types nest too deeply to be checked.')
      : problem('grader-fault', error.message),
  };
}
