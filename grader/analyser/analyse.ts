import type { CompiledModules } from '../compile/compile';
import { explainToUser } from '../lab/UsageError';
import { problem } from '../submission/problem';
import { Answer, OnCompiled, Request, Task, TASKS } from './tasks';

export interface Order<T extends Task = Task> {
  readonly task: T;
  readonly request: Request<T>;
}

/** A mistake is one in the lab, and not in the submission. */
export type Reply<T extends Task = Task> =
  { modules: CompiledModules } | { answer: Answer<T> } | { mistake: string };

export async function analyse({ task, request }: Order, onCompiled: OnCompiled): Promise<Reply> {
  try {
    return { answer: await TASKS[task](request as never, onCompiled) };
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
    answer: /Maximum call stack/.test(error.message)
      ? problem('too-complex', 'The code or its types nest too deeply to be checked.')
      : problem('grader-fault', error.message),
  };
}
