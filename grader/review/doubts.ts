/** Where the staff's own entries leave a mark in doubt. */
import { Result } from '../mark/result';
import { Adjustment, replacesMark } from '../marks/adjustments';
import { Concern } from '../marks/concerns';
import { questionsFrom } from '../marks/history';
import { Student } from '../marks/record';
import { SignedEntry } from './entries';

/** A level, a score or points, and who gave it. */
interface Amount {
  readonly kind: string;
  readonly amount: number;
  readonly by: string;
}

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
export function toConfirm(
  student: Student,
  entries: readonly SignedEntry[],
  changed: Result,
): Concern[] {
  const { workId, overrides, overridden, result } = student;
  const fromDesk = entries.filter((entry) => 'amount' in entry);
  const stale = fromDesk.filter((entry) => entry.workId !== workId);
  const fromFile = overrides.flatMap((row) =>
    (['level', 'score', 'points'] as const).flatMap((kind) =>
      row[kind] === undefined ? [] : [{ kind, amount: row[kind], by: 'overrides.csv' }],
    ),
  );
  const all = [...fromFile, ...fromDesk];
  const gaveThen = [overridden, ...fromDesk.filter((entry) => entry.workId === workId)]
    .map((each) => each?.graderScore)
    .find((score) => score !== undefined && score !== result.score);
  const lapsed = lapsedByTwo(entries);
  const overriding = overrideConcerns([
    stale.length > 0 && `The work has changed since these were given: ${list(stale)}.`,
    gaveThen !== undefined &&
      `It was made when the grader gave ${gaveThen ?? 'no mark'}, ` +
        `and the grader now gives ${result.score ?? 'no mark'}.`,
    // Two who give the same level agree. Any other two may each have meant to mend one mistake.
    new Set(all.map(({ by }) => by)).size > 1 &&
      all.some(({ kind }) => kind === 'points' || kind !== all[0].kind) &&
      `Several people changed this mark, and the changes combine: ${list(all)}.`,
    lapsed.length > 0 &&
      `Each of these was removed, perhaps in favour of another: ${list(lapsed)}.`,
    // At the desk, points are easily given in mistake for a score.
    fromDesk.length > 0 && aboveMaximum(changed),
  ]);
  const questions = questionsFrom(student.history, student);
  return [...overriding, ...questions.map((detail) => ({ kind: 'changed', detail }) as const)];
}

/** Two TAs who see a clash, and cannot see each other's next step, may both give way. */
function lapsedByTwo(entries: readonly SignedEntry[]): Amount[] {
  const withdrawals = entries.filter(
    ({ took }) => took !== undefined && !entries.some(({ kind }) => kind === took.kind),
  );
  const lapsed = withdrawals.map(({ took }) => took!);
  const isBySeveral = (some: readonly SignedEntry[]): boolean =>
    some.some(({ by }) => by !== some[0].by);
  return isBySeveral(withdrawals) && isBySeveral(lapsed) ? lapsed : [];
}

function list(amounts: readonly Amount[]): string {
  return amounts.map(({ kind, amount, by }) => `${kind} ${amount} by ${by}`).join(', ');
}

function aboveMaximum({ score, maxScore }: Result): string | false {
  return score! > maxScore && `The score of ${score} is above ${maxScore}.`;
}

/** Adjustments that may not do what was meant. None of these holds the mark back. */
export function overridesToCheck(result: Result, adjustments: readonly Adjustment[]): Concern[] {
  return overrideConcerns([
    result.design === null &&
      adjustments.some(({ level }) => level !== undefined) &&
      'The program was not run, so a design level changes nothing. Override the score.',
    adjustments.some(replacesMark) && result.heldBack,
    aboveMaximum(result),
  ]);
}

export function staleComments(entries: readonly SignedEntry[], workId: string): Concern[] {
  const isStale = entries.some((entry) => entry.kind === 'comment' && entry.workId !== workId);
  return isStale ? [{ kind: 'comments', detail: 'The work has changed since.' }] : [];
}

function overrideConcerns(details: readonly (string | false | null | undefined)[]): Concern[] {
  return details.flatMap((detail): Concern[] => (detail ? [{ kind: 'override', detail }] : []));
}
