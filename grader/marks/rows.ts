import { Mark } from '../gradebook/Gradebook';
import { Lab } from '../lab/lab';
import { renderText } from '../report/text';
import { excerpt } from '../run/text';
import { adjusted, Adjustment, describe } from './adjustments';
import { Concern, concernsIn } from './concerns';
import { Marked } from './markAll';
import { Standing } from './Store';

/** A student's final standing. Its result has the late penalty and every adjustment in it. */
export interface Row extends Marked, Mark {
  readonly adjustments: readonly Adjustment[];
  readonly graderScore: number | null;
  readonly standing: Standing;
}

export function toRow(
  marked: Marked,
  adjustments: readonly Adjustment[],
  last: Standing | undefined,
  lab: Lab,
): Row {
  const graderScore = marked.result.score;
  const result = adjusted(marked.result, marked.penalty, adjustments, lab);

  // A human has looked, though perhaps not at the work as it is now.
  const text = adjustments
    .filter((each) => (each.level ?? each.score) !== undefined)
    .map(describe)
    .join(' ');
  const override =
    text === '' ? undefined : last?.override?.text === text ? last.override : { text, graderScore };
  const toCheck = [
    override &&
      override.graderScore !== graderScore &&
      `It was made when the grader gave ${override.graderScore ?? 'no mark'}, ` +
        `and the grader now gives ${graderScore ?? 'no mark'}.`,
    result.design === null &&
      adjustments.some(({ level }) => level !== undefined) &&
      'The program was not run, so a design level changes nothing. Override the score.',
    override && result.heldBack,
    result.score! > result.maxScore && `The score is above ${result.maxScore}.`,
  ].flatMap((detail): Concern[] => (detail ? [{ kind: 'override', detail }] : []));

  const isSettled = adjustments.some(({ score }) => score !== undefined);
  const withheld = result.status === 'missing' ? result.problem!.message : marked.doubt;
  return {
    ...marked,
    result,
    adjustments,
    graderScore,
    standing: { score: result.score, override },
    concerns: [...toCheck, ...marked.concerns, ...concernsIn(result, marked.isUntouched)],
    mark:
      result.score === null
        ? { withheld: 'There is no mark yet.' }
        : withheld && !isSettled
          ? { withheld }
          : result.score,
    maxScore: result.maxScore,
    feedback: renderText(result, {
      title: `${excerpt(marked.student)}, ${lab.title}`,
      complete: true,
    }),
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
