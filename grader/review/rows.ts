import { Mark } from '../gradebook/Gradebook';
import { Result } from '../mark/result';
import { adjusted, Adjustment, describe, oneLine, replacesMark } from '../marks/adjustments';
import { Concern, concernsIn } from '../marks/concerns';
import { Scheme, Student } from '../marks/record';
import { Standing } from '../marks/Store';
import { renderText } from '../report/text';
import { excerpt } from '../text/visible';
import { commentsOn, PlacedComment } from './comments';
import { conflictsIn, staleComments, toConfirm } from './doubts';
import { SignedEntry } from './entries';
import { Item, keyOf, stakeOf } from './items';

/** A student's final standing. Its result has the late penalty and every adjustment in it. */
export interface Row extends Student, Mark {
  readonly adjustments: readonly Adjustment[];
  readonly entries: readonly SignedEntry[];
  readonly comments: readonly PlacedComment[];

  /** All that needs a human, or did. `concerns` has only what still does. */
  readonly items: readonly Item[];
  readonly graderScore: number | null;
  readonly standing: Standing;

  /** Whether there is a score that no question among the staff hangs over. */
  readonly isFinal: boolean;
}

export function toRow(student: Student, entries: readonly SignedEntry[], scheme: Scheme): Row {
  const { workId, result: graded } = student;
  const adjustments = [...student.overrides, ...entries.flatMap(toAdjustment)];
  const conflicts = conflictsIn(adjustments);
  const changed = adjusted(graded, student.penalty, adjustments, scheme);
  const score = conflicts.length > 0 ? null : changed.score;

  const ticks = new Set(
    entries.flatMap((each) => (each.kind === 'tick' && each.workId === workId ? each.item : [])),
  );
  const unconfirmed = toConfirm(student, entries);
  const present = [
    ...conflicts,
    ...unconfirmed,
    ...overridesToCheck(changed, adjustments),
    ...staleComments(entries, workId),
    ...student.concerns,
    ...concernsIn(changed, student.isUntouched),
  ];
  const settled = concernsIn(graded, student.isUntouched).filter(
    ({ kind }) => !present.some((each) => each.kind === kind),
  );
  const stateOf = (concern: Concern): Item['state'] => {
    if (settled.includes(concern)) {
      return 'settled';
    }
    if (score === null && ['conflict', 'fault', 'unsure'].includes(concern.kind)) {
      return 'blocking';
    }
    return ticks.has(keyOf(concern)) ? 'ticked' : 'open';
  };
  const items = [...present, ...settled].map((concern) => ({
    ...concern,
    key: keyOf(concern),
    stake: stakeOf(concern, graded, scheme),
    state: stateOf(concern),
  }));

  const comments = commentsOn(student, entries);
  const isLevelConfirmed = ticks.has('unsure') && changed.design?.level !== null;
  const result: Result = {
    ...changed,
    score,
    design: changed.design && isLevelConfirmed ? { ...changed.design, unsure: [] } : changed.design,
    comments: comments.map(({ id: _id, ...comment }) => comment),
  };
  const doubt = result.status === 'missing' ? result.problem!.message : student.doubt;
  const dispute = conflicts[0] ?? unconfirmed.find((each) => stateOf(each) === 'open');
  const withheld =
    dispute?.detail ?? (adjustments.some((each) => each.score !== undefined) ? undefined : doubt);
  const title = `${excerpt(student.student)}, ${scheme.title}`;
  return {
    ...student,
    result,
    adjustments,
    entries,
    comments,
    items,
    concerns: items.filter(({ state }) => state === 'open' || state === 'blocking'),
    graderScore: graded.score,
    standing: { score, override: student.overridden },
    isFinal: score !== null && dispute === undefined,
    mark: score === null || withheld ? { withheld: withheld ?? 'There is no mark yet.' } : score,
    maxScore: result.maxScore,
    feedback:
      conflicts.length > 0
        ? `${title}: no mark yet\n  The staff are still settling it.\n`
        : renderText(result, { title, listsAll: true }),
  };
}

/** For staff: what was done, by whom, and any private note. */
export function describeAdjustments({ adjustments }: Row): string {
  return adjustments
    .map((each) =>
      [describe(each), each.note && `Note: ${each.note}`, each.by && `(${each.by})`]
        .filter(Boolean)
        .join(' '),
    )
    .join(' / ');
}

function toAdjustment(entry: SignedEntry): Adjustment[] {
  const blank = { student: entry.student, reason: '', note: '', by: oneLine(entry.by) };
  if ('amount' in entry) {
    return [{ ...blank, [entry.kind]: entry.amount, reason: oneLine(entry.text) }];
  }
  return entry.kind === 'note' ? [{ ...blank, note: oneLine(entry.text) }] : [];
}

function overridesToCheck(result: Result, adjustments: readonly Adjustment[]): Concern[] {
  return [
    result.design === null &&
      adjustments.some(({ level }) => level !== undefined) &&
      'The program was not run, so a design level changes nothing. Override the score.',
    adjustments.some(replacesMark) && result.heldBack,
    result.score! > result.maxScore && `The score is above ${result.maxScore}.`,
  ].flatMap((detail): Concern[] => (detail ? [{ kind: 'override', detail }] : []));
}
