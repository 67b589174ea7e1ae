/** Where the staff's own entries leave a mark in doubt. */
import { Result } from '../mark/result';
import { Adjustment, replacesMark } from '../marks/adjustments';
import { Concern } from '../marks/concerns';
import { Student } from '../marks/record';
import { SignedEntry } from './entries';

/** Two levels, or two scores, for one student. The kit does not choose between them. */
export function conflictsIn(adjustments: readonly Adjustment[]): Concern[] {
  return (['level', 'score'] as const).flatMap((what): Concern[] => {
    const given = adjustments.filter((each) => each[what] !== undefined);
    const sides = given.map((each) => `${each[what]} by ${each.by || 'overrides.csv'}`);
    return new Set(given.map((each) => each[what])).size > 1
      ? [{ kind: 'conflict', detail: `The ${what} is set to ${sides.join(' and to ')}.` }]
      : [];
  });
}

/** Each of these keeps the mark out of the gradebook until someone ticks it. */
export function toConfirm(student: Student, entries: readonly SignedEntry[]): Concern[] {
  const { workId, overrides, overridden, result } = student;
  const fromDesk = entries.filter((entry) => 'amount' in entry);
  const stale = fromDesk.filter((entry) => entry.workId !== workId);
  const fromFile = overrides.flatMap((row) =>
    (['level', 'score', 'points'] as const).flatMap((kind) =>
      row[kind] === undefined ? [] : [{ kind, amount: row[kind], by: 'overrides.csv' }],
    ),
  );
  const all = [...fromFile, ...fromDesk];
  const list = (some: typeof all): string =>
    some.map(({ kind, amount, by }) => `${kind} ${amount} by ${by}`).join(', ');
  return overrideConcerns([
    stale.length > 0 && `The work has changed since these were given: ${list(stale)}.`,
    overridden &&
      overridden.graderScore !== result.score &&
      `It was made when the grader gave ${overridden.graderScore ?? 'no mark'}, ` +
        `and the grader now gives ${result.score ?? 'no mark'}.`,
    // Two who give the same level agree. Any other two may each have meant to mend one mistake.
    new Set(all.map(({ by }) => by)).size > 1 &&
      all.some(({ kind }) => kind === 'points' || kind !== all[0].kind) &&
      `Several people changed this mark, and the changes combine: ${list(all)}.`,
  ]);
}

/** Adjustments that may not do what was meant. None of these holds the mark back. */
export function overridesToCheck(result: Result, adjustments: readonly Adjustment[]): Concern[] {
  return overrideConcerns([
    result.design === null &&
      adjustments.some(({ level }) => level !== undefined) &&
      'The program was not run, so a design level changes nothing. Override the score.',
    adjustments.some(replacesMark) && result.heldBack,
    result.score! > result.maxScore && `The score is above ${result.maxScore}.`,
  ]);
}

export function staleComments(entries: readonly SignedEntry[], workId: string): Concern[] {
  const isStale = entries.some((entry) => entry.kind === 'comment' && entry.workId !== workId);
  return isStale ? [{ kind: 'comments', detail: 'The work has changed since.' }] : [];
}

function overrideConcerns(details: readonly (string | false | null | undefined)[]): Concern[] {
  return details.flatMap((detail): Concern[] => (detail ? [{ kind: 'override', detail }] : []));
}
