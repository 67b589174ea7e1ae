import type { Result } from '../mark/result';

export const FAULT = 2;

/** 0 if the command's aim was met, 1 if the work fell short of it, 2 if the grader failed. */
export function exitCodeFor({ score }: { score: number | null }, isMet: boolean): number {
  return score === null ? FAULT : isMet ? 0 : 1;
}

/** For a command that asks only whether the cases pass. */
export function exitCodeForCases({ status, cases }: Result): number {
  return status === 'grader-error' ? FAULT : cases.every((each) => each.status === 'pass') ? 0 : 1;
}
