import { Finding } from '../submission/finding';
import { Diagram } from './diagram/diagram';

export interface DesignFinding extends Finding {
  /** The level that this stands in the way of, or null for advice that costs no points. */
  readonly blocks: number | null;
  readonly why: string;
  readonly nextStep: string;
}

/** Something that the grader cannot settle. It costs nothing unless staff find that it should. */
export interface OpenQuestion extends Finding {
  /** The level that the work would have if the answer went against it. */
  readonly levelIfBroken: number;
}

export interface Design {
  /** Null where the run could not be observed, so that only staff can say. */
  readonly level: number | null;

  /** What stands between the work and the next level, and then advice. */
  readonly findings: readonly DesignFinding[];
  readonly unsure: readonly OpenQuestion[];

  /** The rules that it keeps, up to the next level. */
  readonly kept?: readonly string[];

  /** Absent where the run could not be observed. */
  readonly diagram?: Diagram;
}
