/** The style rules about spaces, lines and braces. */
import { code, StyleLesson } from './lesson';

/** ESLint's own limit, for a lab that gives none. */
const DEFAULT_LONGEST_LINE = 80;

/** In two halves here, since this file keeps the rule that the example breaks. */
const LONG_TEXT =
  "'Thank you for riding with us. Please put the bike " +
  "back in a dock, and check that its lock has clicked shut. '";

export const LAYOUT_LESSONS: readonly StyleLesson[] = [
  {
    title: 'Rule 1: no tabs',
    checks: {
      '@stylistic/no-tabs': { statement: 'Use spaces. A file holds no tab character.' },
    },
    why:
      'A tab is as wide as each editor likes, so code that lines up for you is ragged for the ' +
      'next reader.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number {
      \tif (hours > 2) { // These lines start with tabs.
      \t\treturn 5;
      \t}
      \treturn 3;
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        if (hours > 2) { // These lines start with spaces.
          return 5;
        }
        return 3;
      }
    `),
  },
  {
    title: 'Rule 2: a blank line after the imports',
    checks: {
      '@stylistic/padding-line-between-statements': {
        statement: 'Leave an empty line between the last `import` and the code below it.',
        options: /"always","prev":"import"/,
      },
    },
    why: "The reader sees at a glance where the file's own code starts.",
    isFixable: true,
    before: code(`
      import { readFileSync } from 'node:fs';
      function readRiders(file: string): string[] {
        return readFileSync(file, 'utf8').split('\\n');
      }
    `),
    after: code(`
      import { readFileSync } from 'node:fs';

      function readRiders(file: string): string[] {
        return readFileSync(file, 'utf8').split('\\n');
      }
    `),
  },
  {
    title: 'Rule 5: braces always',
    checks: {
      curly: {
        statement:
          'The body of every `if`, `else`, `for`, `while` and `do` has `{ }`, even if it is one ' +
          'line.',
        options: /^\[("all")?\]$/,
      },
    },
    why:
      'Without braces, a second line that you add later looks as if it were inside the `if`, ' +
      'but always runs.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number {
        if (hours > 2)
          return 5;
        return 3;
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        if (hours > 2) {
          return 5;
        }
        return 3;
      }
    `),
  },
  {
    title: 'Rule 6: an opening brace ends its line',
    checks: {
      'labkit/brace-style': {
        statement:
          'A `{` stands at the end of the line that opens its block, with no code after it. ' +
          'Write `} else {` on one line.',
        options: /1tbs/,
      },
    },
    why: 'When every block has the same shape, a missing or misplaced brace stands out.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number
      {
        if (hours > 2) {
          return 5;
        }
        else { return 3; }
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        if (hours > 2) {
          return 5;
        } else {
          return 3;
        }
      }
    `),
  },
  {
    title: 'Rule 7: blocks indent by 2',
    checks: {
      'labkit/block-indent': {
        statement:
          'The code inside a block starts 2 spaces further in than the line that opens it.',
      },
    },
    why: 'Readers tell what is inside what from the indentation, and not by counting braces.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number {
          if (hours > 2) {
          return 5;
          }
        return 3;
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        if (hours > 2) {
          return 5;
        }
        return 3;
      }
    `),
  },
  {
    title: 'Rule 8: one statement per line',
    checks: {
      '@stylistic/max-statements-per-line': {
        statement: 'Start a new line for each statement.',
        options: /^\[(\{"max":1\})?\]$/,
      },
    },
    why:
      "A second statement on a line is easy to miss, and an error's line number no longer says " +
      'which one failed.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number {
        let fare = 3; fare += hours;
        return fare;
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        let fare = 3;
        fare += hours;
        return fare;
      }
    `),
  },
  {
    title: 'Rule 9: short lines, indented where they continue',
    checks: {
      '@stylistic/max-len': {
        statement: (options) => `A line has at most ${longestLine(options)} characters.`,
      },
      'labkit/continuation-indent': {
        statement: 'A line that continues a statement is indented further than its first line.',
      },
    },
    why:
      'A long line runs off the screen, and a continued line that is not indented looks like a ' +
      'new statement.',
    before: code(`
      function receipt(rider: string, hours: number, fare: number): string {
        const thanks = ${LONG_TEXT};
        return thanks + rider + ' rode for ' + hours +
        ' hours, and paid ' + fare;
      }
    `),
    after: code(`
      function receipt(rider: string, hours: number, fare: number): string {
        const thanks = 'Thank you for riding with us. Please put the bike ' +
          'back in a dock, and check that its lock has clicked shut. ';
        return thanks + rider + ' rode for ' + hours +
          ' hours, and paid ' + fare;
      }
    `),
  },
  {
    title: 'Rule 10: a blank line between methods',
    checks: {
      '@stylistic/lines-between-class-members': {
        statement: 'Leave an empty line after one method and before the next.',
        options: /always|^\[\]$/,
      },
    },
    why: 'The gap shows where one method ends and the next begins.',
    isFixable: true,
    before: code(`
      class Dock {
        private bikes = 2;

        public take(): void {
          this.bikes--;
        }
        public putBack(): void {
          this.bikes++;
        }
      }
    `),
    after: code(`
      class Dock {
        private bikes = 2;

        public take(): void {
          this.bikes--;
        }

        public putBack(): void {
          this.bikes++;
        }
      }
    `),
  },
  {
    title: 'Rule 11: spaces around keywords, operators and //',
    checks: {
      'labkit/keyword-spacing': {
        statement: 'A keyword such as `if` or `else` has a space on each side.',
      },
      '@stylistic/space-infix-ops': {
        statement: 'An operator such as `=`, `+` or `>` has a space on each side.',
      },
      'labkit/comment-spacing': { statement: 'The `//` of a comment has a space on each side.' },
    },
    why:
      'Spaces split a line into its words, so that `if (` does not look like a call ' +
      'and `a - -b` can be read.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number {
        if(hours>2) {
          return 3+hours;//A long ride costs more.
        }
        return 3;
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        if (hours > 2) {
          return 3 + hours; // A long ride costs more.
        }
        return 3;
      }
    `),
  },
  {
    title: 'Rule 16: comments line up',
    checks: {
      'labkit/comment-indent': {
        statement: 'A comment is indented like the code that it is about.',
      },
      'labkit/aligned-stars': { statement: 'The stars of a block comment stand in one column.' },
    },
    why:
      'A comment that is out of line seems to be about some other code, and hides the shape of ' +
      'the block.',
    isFixable: true,
    before: code(`
      /**
      * What a ride costs.
      */
      function fareFor(hours: number): number {
      // A long ride costs more.
        if (hours > 2) {
          return 5;
        }
        return 3;
      }
    `),
    after: code(`
      /**
       * What a ride costs.
       */
      function fareFor(hours: number): number {
        // A long ride costs more.
        if (hours > 2) {
          return 5;
        }
        return 3;
      }
    `),
  },
];

/** The limit may be given as `100` or as `{ "code": 100 }`. */
function longestLine([first, ...others]: readonly unknown[]): number {
  const named = [first, ...others].map((each) => (each as { code?: number } | undefined)?.code);
  return typeof first === 'number' ? first : (named.find(Boolean) ?? DEFAULT_LONGEST_LINE);
}
