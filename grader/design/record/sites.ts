/** What is known of a program before it runs: the places at which it reports to the recorder. */

export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface ClassInfo extends Place {
  readonly name: string;
}

export interface Routine {
  readonly name: string;
  readonly kind: 'module' | 'function' | 'method' | 'accessor' | 'constructor';

  /** The class in whose text it stands. A closure is as static as the member that holds it. */
  readonly class: ClassInfo | null;
  readonly isStatic: boolean;
  readonly isArrow: boolean;
}

export interface Variable {
  readonly name: string;
  readonly routine: Routine;
  readonly isReassigned: boolean;

  /** Whether a function inside its own uses it. */
  readonly isCaptured: boolean;
}

export type SiteKind =
  | 'class'
  | 'enter'
  | 'parameter'
  | 'return'
  | 'resume'
  | 'exit'
  | 'value'
  | 'operator'
  | 'instanceof'
  | 'literal'
  | 'variable'
  | 'member'
  | 'contents'
  | 'assign'
  | 'call'
  | 'result'
  | 'test'
  | 'turn'
  | 'catch';

/** A member of the object that one site gives. Its key is in the text, or another site gives it. */
export interface Member {
  readonly object: Site;
  readonly key: Site | string;
}

export type Target = Variable | Member;

/** Stands for the test that ran last, of those that decide whether some code is reached. */
export type Guard = object;

export interface Site extends Place {
  readonly id: number;
  readonly kind: SiteKind;
  readonly routine: Routine;
  readonly guard: Guard | null;

  /** The site that uses this one's value. */
  readonly user: Site | null;

  /** What a 'variable', a 'member', a 'call' or a compound 'assign' reads. */
  reads: Target[];
  writes: Target[];

  /** Whether the value of an 'assign' is the one that it writes, which is not so for `x++`. */
  isExact: boolean;

  /** For a 'test': what counts of its value, and the guards that it then stands for. */
  looksAt: 'truth' | 'presence' | 'value';
  guards: Guard[];

  /** For a 'call'. */
  args: Site[];

  /** For a 'turn': the id of the last site in its loop. For a 'parameter': its position. */
  extent: number;

  /** For a 'class'. */
  declares: ClassInfo | null;
}
