/**
 * The process that compiles a submission, and then judges its style. It is apart from
 * the grader so that it can be stopped, and lives on so that the type libraries are parsed once.
 */
import { compile, CompiledModules } from '../compile/compile';
import { causesOf } from '../compile/slips/runFailures';
import type { Symptom } from '../compile/slips/suspect';
import type { Lab } from '../lab/lab';
import { explainToUser } from '../lab/UsageError';
import { startMeter } from '../run/guest/meter';
import type { StyleFinding } from '../style/lint';
import { Finding, problem, Problem } from '../submission/problem';
import type { Sources } from '../submission/sources';

export interface Request {
  readonly sources: Sources;
  readonly lab: Lab;

  /** Asks for the causes of these failures, in place of a review. */
  readonly symptoms?: readonly Symptom[];
}

export interface Review {
  readonly style: readonly StyleFinding[];
  readonly notes: readonly string[];
  readonly causes?: readonly (Finding | null)[];
}

/** The modules come first, so that the cases can run while the review is made. */
export type Reply =
  { modules: CompiledModules } | { review: Review } | { problem: Problem } | { mistake: string };

function send(reply: Reply): Promise<unknown> {
  return new Promise((resolve) => process.send!(reply, resolve));
}

async function analyse({ sources, lab, symptoms }: Request): Promise<Reply> {
  const compiled = compile(sources, lab);
  if ('reason' in compiled) {
    return { problem: compiled };
  }
  if (symptoms !== undefined) {
    const causes = causesOf(symptoms, { ...compiled, checker: compiled.program.getTypeChecker() });
    return { review: { style: [], notes: [], causes } };
  }
  await send({ modules: compiled.modules });

  // Loaded only now, so that the cases need not wait for it.
  const { lint } = await import('../style/lint');
  return { review: { style: lint(compiled, lab), notes: compiled.notes } };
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

startMeter();
process.on('message', (request: Request) => analyse(request).catch(explain).then(send));
