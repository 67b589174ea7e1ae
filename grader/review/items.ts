/** Turns concerns into the items of the desk's queue. */
import { Result } from '../mark/result';
import { scoreOf, toHundredths } from '../mark/score';
import { Concern, Kind } from '../marks/concerns';
import { digest } from '../lab/digest';
import { Scheme } from '../marks/record';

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

export function keyOf({ kind, detail }: Concern): string {
  return ABOUT_THE_CODE.includes(kind) ? kind : `${kind} ${digest(detail).slice(0, 8)}`;
}

/** `result` is the grader's own, so that the queue keeps its order while it is worked through. */
export function stakeOf({ kind }: Concern, result: Result, scheme: Scheme): number {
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
