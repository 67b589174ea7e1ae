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

  /** The class in whose text it stands. */
  readonly class: ClassInfo | null;

  /** Also true for a closure inside a static member. */
  readonly isStatic: boolean;
  readonly isArrow: boolean;
}

export interface Variable {
  readonly name: string;
  readonly routine: Routine;
  readonly isReassigned: boolean;

  /** Whether a closure uses it, so that it can outlive the call that made it. */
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

/**
 * Names a set of tests that decide whether some code is reached. During a run it stands for
 * whichever of them ran last.
 */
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

  /** For a 'test': `if` looks at truth, `??` at presence, and `switch` at the value itself. */
  looksAt: 'truth' | 'presence' | 'value';

  /** The guards that this site is one of the tests of. */
  guards: Guard[];

  /** For a 'call'. */
  args: Site[];

  /** For a 'turn': the id of the last site in its loop. For a 'parameter': its position. */
  extent: number;

  /** For a 'class'. */
  declares: ClassInfo | null;
}
