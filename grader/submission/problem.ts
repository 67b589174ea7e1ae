import { Finding } from './finding';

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
