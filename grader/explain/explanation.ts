import { Example } from './lessons/lesson';

/** All that can be said of one rule, as one lab has it. */
export interface Explanation {
  /** As a report shows it. */
  readonly title: string;

  /** What to type for it: short, and safe in any shell. */
  readonly shortName: string;

  /** Whatever else it may be called, such as its ESLint ids. */
  readonly aliases: readonly string[];

  /** What breaking it costs in this lab. */
  readonly cost: string;
  readonly statement: string;
  readonly why?: string;
  readonly nextStep?: string;
  readonly examples: readonly Example[];
}

export const NOT_IN_THIS_LAB = 'This lab does not use this rule, so it costs you nothing.';
