/** Notices a score that someone has typed into the gradebook, so that an import cannot undo it. */
import { HeldScore, scaled } from '../gradebook/scale';
import { Result } from '../mark/result';

/** A submission's cells, as the latest export had them. */
export interface Cells {
  readonly held: readonly HeldScore[];
  readonly isRegraded: boolean;

  /** How many regrades there have been. Each needs a tick of its own. */
  readonly regrades: number;
}

export interface Export {
  readonly held: readonly HeldScore[];

  /** What the very first export holds is what staff have asked labkit to replace. */
  readonly isFirst: boolean;
}

/** `given` has every score that labkit has given this student, any of which may be imported. */
export function cellsAfter(
  before: Cells | undefined,
  { held, isFirst }: Export,
  given: readonly (number | null)[],
  maxScore: number,
): Cells {
  const isNew = JSON.stringify(held) !== JSON.stringify(before?.held);
  const isOurs = given.some((score) => holdJust(held, score, maxScore));
  const isRegraded = held.length > 0 && !isOurs && (isNew ? !isFirst : before!.isRegraded);
  return { held, isRegraded, regrades: (before?.regrades ?? 0) + Number(isRegraded && isNew) };
}

export function regradeQuestion(
  cells: Cells | undefined,
  { score, maxScore }: Result,
): string | false {
  if (!cells?.isRegraded || holdJust(cells.held, score, maxScore)) {
    return false;
  }
  const points = [...new Set(cells.held.map((each) => each.points))];
  const same = scaled(points[0], cells.held[0].outOf ?? maxScore, maxScore);
  const change = cells.regrades === 1 ? 'changed' : `made change ${cells.regrades} to`;
  const toKeep =
    points.length === 1
      ? `set the score to ${same} here`
      : "leave this open, and send the group's feedback yourself";
  return (
    `Someone has ${change} the gradebook, which now has ${points.join(' and ')}. ` +
    `To keep that, ${toKeep}. To put labkit's score in its place, tick this.`
  );
}

function holdJust(held: readonly HeldScore[], score: number | null, maxScore: number): boolean {
  return (
    score !== null &&
    held.every(({ points, outOf }) => points === scaled(score, maxScore, outOf ?? maxScore))
  );
}
