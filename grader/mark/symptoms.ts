import type { Symptom } from '../compile/slips/suspect';
import { shapeOf } from '../run/hints';
import { CaseResult } from '../run/verdict';

/** Whether a case failed in a way that one of the usual slips could account for. */
export function mayBeSlip({ status, failure, forbidden }: CaseResult): boolean {
  return (
    failure !== undefined &&
    forbidden.length === 0 &&
    (status === 'crash' || status === 'wrong-answer')
  );
}

export function symptomOf(failed: CaseResult, all: readonly CaseResult[]): Symptom {
  const { status, actual, expected, failure } = failed;
  const { message, frames, divergence, input, asFile } = failure!;
  const peers = all.filter(
    (each) => each.private === failed.private && each.failure?.asFile === asFile,
  );
  return {
    error: status === 'crash' ? message : null,
    frames,
    inputHasDecimals: /\.\d*[1-9]/.test(input),
    printedNothing: actual === null,
    printedNaNOrUndefined: /NaN|undefined/.test(`${actual} ${divergence?.actual}`),
    endsWithOtherText: actual !== null && shapeOf(actual) !== shapeOf(expected!),
    ignoresInput: peers.every((each) => each.actual === actual),
  };
}
