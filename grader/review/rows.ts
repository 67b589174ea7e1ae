import { Mark } from '../gradebook/Gradebook';
import { Result } from '../mark/result';
import { adjusted, Adjustment, describe, oneLine } from '../marks/adjustments';
import { concernsIn } from '../marks/concerns';
import { Scheme, Student } from '../marks/record';
import { Standing } from '../marks/Store';
import { renderText } from '../report/text';
import { excerpt } from '../text/visible';
import { commentsOn, PlacedComment } from './comments';
import { conflictsIn, overridesToCheck, staleComments, toConfirm } from './doubts';
import { SignedEntry } from './entries';
import { Item, itemsFor, keyOf } from './items';

/** A student's final standing. Its result has the late penalty and every adjustment in it. */
export interface Row extends Student, Mark {
  readonly adjustments: readonly Adjustment[];
  readonly entries: readonly SignedEntry[];
  readonly comments: readonly PlacedComment[];

  /** All that needs a human, or did. `concerns` has only what still does. */
  readonly items: readonly Item[];
  readonly graderScore: number | null;
  readonly standing: Standing;

  /** Why the mark is kept from the student: it is in doubt, or whose it is. */
  readonly heldBecause: string | undefined;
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
  const unconfirmed = toConfirm(student, entries, changed);
  const present = [
    ...conflicts,
    ...unconfirmed,
    ...overridesToCheck(changed, adjustments).filter(
      ({ detail }) => !unconfirmed.some((each) => each.detail === detail),
    ),
    ...staleComments(entries, workId),
    ...student.concerns,
    ...concernsIn(changed, student.isUntouched),
  ];
  const items = itemsFor(present, { student, ticks, hasScore: score !== null }, scheme);

  const comments = commentsOn(student, entries);
  const isLevelConfirmed = ticks.has('unsure') && changed.design?.level !== null;
  const result: Result = {
    ...changed,
    score,
    design: changed.design && isLevelConfirmed ? { ...changed.design, unsure: [] } : changed.design,
    comments: comments.map(({ id: _id, ...comment }) => comment),
  };
  const doubt = result.status === 'missing' ? result.problem!.message : student.doubt;
  const dispute = conflicts[0] ?? unconfirmed.find((each) => !ticks.has(keyOf(each)));
  const isScoreSet = adjustments.some((each) => each.score !== undefined);
  const withheld =
    dispute?.detail ??
    (isScoreSet ? undefined : doubt) ??
    (score === null ? 'There is no mark yet.' : undefined);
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
    heldBecause: withheld ?? student.concerns.find(({ kind }) => kind === 'owner')?.detail,
    mark: withheld === undefined ? score! : { withheld },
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
