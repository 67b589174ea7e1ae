import { Point } from '@dagrejs/dagre';

/** How much a gap grows for each pixel that arrows move sideways in it, and by how much at most. */
const SLOPE = 0.05;
const MOST_GROWTH = 44;

/**
 * Dagre leaves the same gap between all rows, in which arrows that go far sideways run together.
 * Each track lists the middle of every row that one arrow meets. Returns where each `y` moves to.
 */
export function spreadRows(tracks: readonly (readonly Point[])[]): (y: number) => number {
  const travelAbove = new Map<number, number>();
  for (const points of tracks) {
    points.slice(1).forEach(({ x, y }, i) => {
      const row = Math.max(y, points[i].y);
      travelAbove.set(row, (travelAbove.get(row) ?? 0) + Math.abs(x - points[i].x));
    });
  }
  return (y) =>
    [...travelAbove]
      .filter(([row]) => row <= y)
      .reduce((moved, [, travel]) => moved + Math.min(Math.round(travel * SLOPE), MOST_GROWTH), y);
}
