/** One program in the comparison: a student's, an earlier term's, or a known solution. */
export interface Entrant {
  readonly name: string;
  /** Each file's text, by its relative path. It need not compile. */
  readonly files: ReadonlyMap<string, string>;
}

/** What to take fingerprints of. */
export interface Reading extends Pick<Entrant, 'files'> {
  readonly keepIdleSteps?: boolean;
}

/** Lines of a file, counted from 1. Both ends are included. */
export interface Span {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

/** The same code, as it appears in each of two programs. */
export interface Match {
  readonly a: Span;
  readonly b: Span;
}

/** Two programs that are worth a look. Known work is only ever `b`. */
export interface Pair {
  readonly a: string;
  readonly b: string;
  /** From 0 to 1, with two decimals. */
  readonly similarity: number;
  readonly matches: readonly Match[];
}
