/** The examples are about a bike hire, so that none of them gives a lab's solution away. */
export const SETTING =
  'a bike hire: a rider pays at a kiosk and takes a bike from the dock, or walks if it is empty';

export interface Example {
  readonly before: string;
  readonly after: string;
}

/** Why a design rule matters is kept with the rule itself, since reports say it too. */
export interface DesignLesson extends Example {
  readonly statement: string;
}

/** One of the ESLint rules that make up a course rule. */
export interface Check {
  readonly statement: string | ((options: readonly unknown[]) => string);

  /** What its options must hold, as JSON, where other options would ask for something else. */
  readonly options?: RegExp;
}

export interface StyleLesson extends Example {
  /** The kit's own name for the rule. A lab may give it another. */
  readonly title: string;

  /** By ESLint id. A rule with none is the compiler's. */
  readonly checks: Readonly<Record<string, Check>>;

  /** Only for a rule that has no checks to state it. */
  readonly statement?: string;
  readonly why: string;

  /** Whether `npm run fix` mends the example. */
  readonly isFixable?: true;
}

/** Lets an example be indented with the source around it. */
export function code(indented: string): string {
  const text = indented.replace(/^\n/, '').trimEnd();
  const margin = text.search(/[^ ]/);
  return text.replace(new RegExp(`^ {${margin}}`, 'gm'), '');
}
