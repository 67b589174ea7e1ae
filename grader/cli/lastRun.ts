import path from 'node:path';
import { cacheFile } from '../lab/cache';
import { digest } from '../lab/digest';
import { readJson } from '../lab/files';
import { Lab } from '../lab/lab';
import { writeAtomically } from '../lab/output';
import { Result } from '../mark/result';
import { describeProgress, progressOf, progressSchema } from '../report/progress';

/** Says what has changed since this work last compiled, and remembers how it stands now. */
export function sinceLastRun(target: string, lab: Lab, result: Result): string[] {
  if (result.status !== 'graded') {
    return [];
  }
  const key = JSON.stringify([
    path.resolve(target),
    lab.folder,
    result.cases.map(({ name }) => name),
  ]);
  const file = (): string => cacheFile(`progress-${digest(key).slice(0, 16)}.json`);
  const now = progressOf(result);
  const before = ifPossible(() => readJson(file(), progressSchema));
  ifPossible(() => writeAtomically(file(), JSON.stringify(now)));
  return before === undefined ? [] : describeProgress(before, now);
}

function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
