/** Where the staff's own entries leave a mark in doubt. */
import { Result } from '../mark/result';
import { Adjustment, replacesMark } from '../marks/adjustments';
import { Concern } from '../marks/concerns';
import { questionsFrom } from '../marks/history';
import { Student } from '../marks/record';
import { regradeQuestion } from '../marks/regrades';
import { SignedEntry } from './entries';

/** A level, a score or points, and who gave it. */
interface Amount {
  readonly kind: string;
  readonly amount: number;
  readonly by: string;

  /** The work, and the grader's score, when it was given. */
  readonly workId?: string;
  readonly graderScore?: number | null;
}

/** What to tell staff, or else anything falsy. */
type Doubt = string | false | null | undefined;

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
  const fromDesk = entries.filter((entry) => 'amount' in entry);
  const fromFile = student.overrides.flatMap((row) =>
    (['level', 'score', 'points'] as const).flatMap((kind): Amount[] =>
      row[kind] === undefined
        ? []
        : [{ ...student.overridden, kind, amount: row[kind], by: 'overrides.csv' }],
    ),
  );
  const all = [...fromFile, ...fromDesk];
  const overriding = overrideConcerns([
    changesSince(all, student),
    combined(all),
    lapsedByTwo(entries),
    confirmedAndChanged(all, entries, student),
    outdone(all, changed, student),
    // At the desk, points are easily given in mistake for a score.
    fromDesk.length > 0 && aboveMaximum(changed),
  ]);
  const regrade = regradeQuestion(student.cells, changed);
  const questions = [...questionsFrom(student.history, student), ...(regrade ? [regrade] : [])];
  return [...overriding, ...questions.map((detail) => ({ kind: 'changed', detail }) as const)];
}

function changesSince(amounts: readonly Amount[], { workId, result }: Student): Doubt {
  const gaveThen = amounts
    .map(({ graderScore }) => graderScore)
    .find((score) => score !== undefined && score !== result.score);
  const stale = amounts.filter((each) => (each.workId ?? workId) !== workId);
  return [
    gaveThen !== undefined &&
      `It was made when the grader gave ${gaveThen ?? 'no mark'}, ` +
        `and the grader now gives ${result.score ?? 'no mark'}.`,
    stale.length > 0 && `The work has changed since these were given: ${list(stale)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Two who give the same level agree. Any other two may each have meant to mend one mistake. */
function combined(amounts: readonly Amount[]): Doubt {
  return (
    isBySeveral(amounts) &&
    amounts.some(({ kind }) => kind === 'points' || kind !== amounts[0].kind) &&
    `Several people changed this mark, and the changes combine: ${list(amounts)}.`
  );
}

/** Two TAs who see a clash, and cannot see each other's next step, may both give way. */
function lapsedByTwo(entries: readonly SignedEntry[]): Doubt {
  const withdrawals = entries.filter(
    ({ took }) => took !== undefined && !entries.some(({ kind }) => kind === took.kind),
  );
  const lapsed = withdrawals.map(({ took }) => took!);
  return (
    isBySeveral(withdrawals) &&
    isBySeveral(lapsed) &&
    `Each of these was removed, perhaps in favour of another: ${list(lapsed)}.`
  );
}

function confirmedAndChanged(
  amounts: readonly Amount[],
  entries: readonly SignedEntry[],
  { workId, result }: Student,
): Doubt {
  const level = amounts.find(
    ({ kind, amount }) => kind === 'level' && amount !== result.design?.level,
  );
  const tick = entries
    .filter((each) => each.workId === workId && each.by !== level?.by)
    .find((each) => each.kind === 'tick' && each.item === 'unsure');
  return level && tick && `${tick.by} confirmed the grader's level, but there is ${list([level])}.`;
}

/** The version that counts was picked by the grader's level, and not by the staff's. */
function outdone(amounts: readonly Amount[], { score }: Result, { runnerUp = 0 }: Student): Doubt {
  const kinds = amounts.map(({ kind }) => kind);
  return (
    kinds.includes('level') &&
    !kinds.includes('score') &&
    score! < runnerUp &&
    `At this level it earns less than another version, which earns ${runnerUp}. ` +
      'To count that one, set the score.'
  );
}

function isBySeveral(some: readonly { by: string }[]): boolean {
  return some.some(({ by }) => by !== some[0].by);
}

function list(amounts: readonly Amount[]): string {
  return amounts.map(({ kind, amount, by }) => `${kind} ${amount} by ${by}`).join(', ');
}

function aboveMaximum({ score, maxScore }: Result): Doubt {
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

function overrideConcerns(details: readonly Doubt[]): Concern[] {
  return details.flatMap((detail): Concern[] => (detail ? [{ kind: 'override', detail }] : []));
}
