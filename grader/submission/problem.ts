/** Something seen at a line of the student's. */
export interface Finding {
  readonly rule: string;
  readonly file: string;
  readonly line: number;
  readonly message: string;

  /** The text of that line. */
  readonly code?: string;
}

export type Reason =
  | 'no-entry'
  | 'refused'
  | 'type-error'
  | 'too-many-files'
  | 'file-too-large'
  | 'too-complex'
  | 'check-timeout'
  | 'grader-fault';

/** Why a submission could not be run at all. */
export interface Problem {
  readonly reason: Reason;
  readonly message: string;
  readonly findings: readonly Finding[];
}

export function problem(reason: Reason, message: string, findings: Finding[] = []): Problem {
  return { reason, message, findings };
}

export function placeOf({ file, line }: Pick<Finding, 'file' | 'line'>): string {
  return `${file}:${line}`;
}

export function byPlace(a: Finding, b: Finding): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}
