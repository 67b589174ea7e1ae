import type { Design } from '../design/design';
import type { Isolation } from '../run/isolation';
import type { CaseResult } from '../run/verdict';
import type { StyleFinding } from '../style/StyleChecker';
import type { Problem } from '../submission/problem';

export interface Part {
  /** What the work is worth, whether or not a gate holds it back. */
  readonly worth: number;
  readonly earned: number;
  readonly max: number;
}

export interface Points {
  readonly cases: Part;
  readonly style: Part;
  readonly design: Part;
}

export interface Score {
  /** Null after a fault of the grader's own, or until staff give a level. Neither is a zero. */
  readonly score: number | null;
  readonly maxScore: number;
  readonly points: Points;

  /** The reason why some points do not count yet. */
  readonly heldBack: string | null;
}

/** What was found, before it is scored. */
export interface Evidence {
  readonly status: 'graded' | 'missing' | 'compile-error' | 'grader-error';
  readonly problem: Problem | null;
  readonly cases: readonly CaseResult[];
  readonly style: {
    readonly findings: readonly StyleFinding[];

    /** How many of the rules no file breaks. */
    readonly kept?: number;
  };

  /** Null where the program was not run, or the lab does not mark design. */
  readonly design: Design | null;
}

/** Points added to, or taken from, the parts of a score. */
export interface Change {
  readonly name: string;
  readonly points: number;
  readonly detail: string;
}

/** What a TA wrote on a line. */
export interface StaffComment {
  readonly file: string;

  /** Null if the work has changed, and the line is there no longer. */
  readonly line: number | null;
  readonly code: string;
  readonly text: string;
  readonly isOnEarlierWork: boolean;
}

/** The one record from which every report is made. It is also the JSON format. */
export interface Result extends Evidence, Score {
  readonly version: 1;
  readonly graderVersion: string;

  /** A late penalty, and the staff's adjustments and comments. Only in a marks folder. */
  readonly changes?: readonly Change[];
  readonly comments?: readonly StaffComment[];

  /** The files that were marked. */
  readonly files: readonly string[];

  /** Some of the .ts files that nothing imports, and that so play no part. */
  readonly unusedFiles: readonly string[];
  readonly notes: readonly string[];
  readonly isolation: Isolation['name'];
}

export function passedCount(cases: readonly CaseResult[]): number {
  return cases.filter(({ status }) => status === 'pass').length;
}

export function brokenRuleCount({ findings }: Evidence['style']): number {
  return new Set(findings.map(({ courseRule }) => courseRule)).size;
}
