/** A score in a gradebook's cell. */
export interface HeldScore {
  readonly points: number;

  /** Null where the export states no maximum. */
  readonly outOf: number | null;
}

/** The same share of another maximum, to two decimals. */
export function scaled(points: number, outOf: number, newMaximum: number): number {
  return Math.round((points / outOf) * newMaximum * 100) / 100;
}
