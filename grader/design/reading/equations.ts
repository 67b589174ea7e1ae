/** Solves many sets of linear equations that differ only in their totals. */

/** Numbers that are closer than this differ only by rounding. */
export const TOLERANCE = 1e-6;

/** The one x for which rows * x is exactly `totals`, or null if there is none. */
export type Solver = (totals: readonly number[]) => number[] | null;

/** One round of elimination: the row that settles an unknown, and each row's share of it. */
interface Pivot {
  readonly row: number;
  readonly column: readonly number[];
}

/**
 * Does Gauss-Jordan elimination on the rows once, and repeats its rounds on each list of totals.
 * Null if the rows do not settle every unknown.
 */
export function solverFor(rows: readonly (readonly number[])[]): Solver | null {
  const pivots: Pivot[] = [];
  for (let unknown = 0; unknown < rows[0].length; unknown++) {
    const column = eliminate(
      rows.map((row) => row[unknown]),
      pivots,
    );
    const row = column.findIndex((x, i) => Math.abs(x) > TOLERANCE && !isPivotRow(i, pivots));
    if (row === -1) {
      return null;
    }
    pivots.push({ row, column });
  }
  const spareRows = [...rows.keys()].filter((i) => !isPivotRow(i, pivots));
  return (totals) => {
    const solved = eliminate(totals, pivots);
    const isExact = spareRows.every((i) => Math.abs(solved[i]) < TOLERANCE);
    return isExact ? pivots.map(({ row }) => solved[row]) : null;
  };
}

function eliminate(numbers: readonly number[], pivots: readonly Pivot[]): number[] {
  const left = [...numbers];
  for (const { row, column } of pivots) {
    const factor = left[row] / column[row];
    for (let i = 0; i < left.length; i++) {
      left[i] = i === row ? factor : left[i] - column[i] * factor;
    }
  }
  return left;
}

function isPivotRow(row: number, pivots: readonly Pivot[]): boolean {
  return pivots.some((pivot) => pivot.row === row);
}
