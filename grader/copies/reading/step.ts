import { Span } from '../pair';
import { Term } from './term';

/** Owns the code that runs with no call that can be seen, such as that at the top of a file. */
export const ENTRY = '<entry>';

/** Where a step stands in its program. */
export interface Place {
  /** The name of the function that holds the step. A constructor goes by its class's name. */
  readonly owner: string;
  /** The id of the test that decides whether the step runs, whichever way it comes out. */
  readonly guard?: number;
}

/** One simple statement, or the condition of a branch or a loop. */
export interface Step extends Place {
  readonly id: number;
  readonly kind: 'action' | 'test' | 'exit';
  readonly term: Term;
  readonly span: Span;
}

/** A program as steps, whose order means nothing. */
export interface Outline {
  readonly steps: readonly Step[];
  /** The names of its functions, methods and classes, including those with nothing in them. */
  readonly functions: ReadonlySet<string>;
}
