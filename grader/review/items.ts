/** Turns concerns into the items of the desk's queue. */
import { digest } from '../lab/digest';
import { Result } from '../mark/result';
import { scoreOf, toHundredths } from '../mark/score';
import { Concern, concernsIn, Kind } from '../marks/concerns';
import { Scheme, Student } from '../marks/record';

export interface Item extends Concern {
  /** What a tick names. */
  readonly key: string;

  /** How far the mark could move. */
  readonly stake: number;

  /** Some cannot be ticked off, because there is no mark until they are put right. */
  readonly state: 'open' | 'blocking' | 'ticked' | 'settled';
}

/** These follow from the code alone, so their ticks outlast a new wording of the message. */
const ABOUT_THE_CODE: readonly Kind[] = ['unsure', 'forbidden', 'compile', 'untouched', 'heldBack'];

/** These can leave a student with no score. */
const CAN_BLOCK: readonly Kind[] = ['conflict', 'fault', 'unsure'];

/** The present concerns, and then those of the grader's that the staff's changes have settled. */
export function itemsFor(
  present: readonly Concern[],
  { student, ticks, hasScore }: { student: Student; ticks: ReadonlySet<string>; hasScore: boolean },
  scheme: Scheme,
): Item[] {
  const settled = concernsIn(student.result, student.isUntouched).filter(
    ({ kind }) => !present.some((each) => each.kind === kind),
  );
  const stateOf = (concern: Concern): Item['state'] => {
    if (settled.includes(concern)) {
      return 'settled';
    }
    if (!hasScore && CAN_BLOCK.includes(concern.kind)) {
      return 'blocking';
    }
    return ticks.has(keyOf(concern)) ? 'ticked' : 'open';
  };
  return [...present, ...settled].map((concern) => ({
    ...concern,
    key: keyOf(concern),
    stake: stakeOf(concern, student.result, scheme),
    state: stateOf(concern),
  }));
}

export function keyOf({ kind, detail }: Concern): string {
  return ABOUT_THE_CODE.includes(kind) ? kind : `${kind} ${digest(detail).slice(0, 8)}`;
}

/** `result` is the grader's own, so that the queue keeps its order while it is worked through. */
function stakeOf({ kind }: Concern, result: Result, scheme: Scheme): number {
  const { score, maxScore, design, points } = result;
  if (score === null) {
    return maxScore;
  }
  const lost = maxScore - score;
  switch (kind) {
    case 'unsure': {
      const level = Math.min(...design!.unsure.map(({ levelIfBroken }) => levelIfBroken));
      return score - scoreOf({ ...result, design: { ...design!, level } }, scheme).score!;
    }
    case 'heldBack':
      return Object.values(points).reduce((sum, { worth, earned }) => sum + worth - earned, 0);
    case 'untouched':
      return 0;
    case 'compile':
    case 'missing':
    case 'layout':
    case 'elsewhere':
      return lost;
    default:
      return toHundredths(Math.max(score, lost));
  }
}
