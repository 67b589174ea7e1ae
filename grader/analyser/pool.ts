/** The analysers of this process. All its work shares them, since each takes long to warm up. */
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { Analyser } from './Analyser';
import type { Answer, OnCompiled, Request, Task } from './tasks';

/** Checking is a third of the work. */
export const MOST_ANALYSERS = Math.min(4, Math.ceil(availableParallelism() / 3));

const inTurn = pLimit(MOST_ANALYSERS);
const idle: Analyser[] = [];

export function askAnalyser<T extends Task>(
  task: T,
  request: Request<T>,
  onCompiled: OnCompiled = () => undefined,
): Promise<Answer<T>> {
  return inTurn(() => {
    const analyser = idle.pop() ?? new Analyser();
    return analyser.analyse({ task, request }, onCompiled).finally(() => idle.push(analyser));
  });
}

/** Starts one now, so that it is ready sooner. */
export function prepareAnalyser(): void {
  if (idle.length + inTurn.activeCount === 0) {
    idle.push(new Analyser());
  }
}

/** Frees their memory, and makes the next start quick if this one was not. */
export function closeAnalysers(): void {
  idle[0]?.prepareNextStart();
  idle.splice(0).forEach((analyser) => analyser.close());
}
