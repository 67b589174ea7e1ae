/** The style rules about declarations, names and statements. */
import { code, StyleLesson } from './lesson';

export const STATEMENT_LESSONS: readonly StyleLesson[] = [
  {
    title: 'Rule 12: one variable per declaration',
    checks: {
      'one-var': {
        statement: 'Each variable has a `let` or `const` of its own.',
        options: /^\["never"\]$/,
      },
    },
    why:
      'A variable after a comma is easy to overlook, and cannot be moved or deleted without ' +
      'touching the others.',
    isFixable: true,
    before: code(`
      function fareFor(hours: number): number {
        const base = 3, perHour = 2;
        return base + perHour * hours;
      }
    `),
    after: code(`
      function fareFor(hours: number): number {
        const base = 3;
        const perHour = 2;
        return base + perHour * hours;
      }
    `),
  },
  {
    title: 'Rule 13: array types are written T[]',
    checks: {
      '@typescript-eslint/array-type': {
        statement: 'Write `number[]`, and not `Array<number>`.',
        options: /^\[(\{"default":"array"\})?\]$/,
      },
    },
    why: 'Both mean the same. With one spelling, nobody has to wonder whether they differ.',
    isFixable: true,
    before: code(`
      class Till {
        private readonly fares: Array<number> = [];

        public addAll(fares: ReadonlyArray<number>): void {
          this.fares.push(...fares);
        }
      }
    `),
    after: code(`
      class Till {
        private readonly fares: number[] = [];

        public addAll(fares: readonly number[]): void {
          this.fares.push(...fares);
        }
      }
    `),
  },
  {
    title: 'Rule 14: a switch has a default and no fall-through',
    checks: {
      'default-case': { statement: 'Every `switch` has a `default`.' },
      'labkit/no-fallthrough': {
        statement: 'A `case` that has code ends with `break`, `return` or `throw`.',
      },
    },
    why:
      'Without `break`, the next case runs too. Without `default`, a value that you did not ' +
      'expect goes unnoticed.',
    before: code(`
      function fareFor(kind: string): number {
        let fare = 0;
        switch (kind) {
          case 'member':
            fare = 1; // This runs on into the next case, so a member pays 3.
          case 'visitor':
            fare = 3;
        }
        return fare;
      }
    `),
    after: code(`
      function fareFor(kind: string): number {
        let fare = 0;
        switch (kind) {
          case 'member':
            fare = 1;
            break;
          case 'visitor':
            fare = 3;
            break;
          default:
            throw new Error(\`Unknown kind of rider: \${kind}\`);
        }
        return fare;
      }
    `),
  },
  {
    title: 'Rule 18: names follow the convention',
    checks: {
      'labkit/naming-convention': {
        statement:
          'Classes and types are `UpperCamelCase`. Methods, fields and variables are ' +
          '`lowerCamelCase`. Constants are `UPPER_SNAKE`: a `static readonly` number, boolean ' +
          'or string, or a top-level `const` number or boolean. A type parameter is one capital ' +
          'letter.',
        options: /PascalCase.*A-Z.*camelCase.*UPPER_CASE/,
      },
    },
    why: 'The shape of a name tells the reader what kind of thing it is, without looking it up.',
    before: code(`
      class bikeDock {
        private static readonly mostBikes = 2;

        private bikes_left = bikeDock.mostBikes;

        public PutBack(): void {
          this.bikes_left++;
        }
      }
    `),
    after: code(`
      class BikeDock {
        private static readonly MOST_BIKES = 2;

        private bikesLeft = BikeDock.MOST_BIKES;

        public putBack(): void {
          this.bikesLeft++;
        }
      }
    `),
  },
  {
    title: 'Rule 19: no ignored exception',
    checks: {
      'no-empty': {
        statement:
          'An empty block, such as that of a `catch`, needs a comment that says why it is ' +
          'empty.',
      },
      'labkit/no-semicolon-block': { statement: 'A block that holds only `;` is empty too.' },
    },
    why:
      'An empty `catch` hides the error, so the program goes wrong later with no clue as to ' +
      'why.',
    before: code(`
      function park(lock: () => void, ringBell: () => void): void {
        try {
          lock();
        } catch {}
        try {
          ringBell();
        } catch {
          ;
        }
      }
    `),
    after: code(`
      function park(lock: () => void, ringBell: () => void): void {
        try {
          lock();
        } catch (error) {
          console.error('The bike is not locked.', error);
        }
        try {
          ringBell();
        } catch {
          // A broken bell does not stop a bike from being parked.
        }
      }
    `),
  },
  {
    title: 'No comment switches a check off',
    checks: {
      'labkit/no-eslint-comment': { statement: 'Write no comment such as `eslint-disable`.' },
      '@typescript-eslint/ban-ts-comment': {
        statement: 'Write no `@ts-ignore`, `@ts-expect-error` or `@ts-nocheck`.',
      },
    },
    why:
      'Such a comment hides the warning, and leaves the mistake. Mend what the check found, and ' +
      'delete the comment.',
    before: code(`
      function fareFor(hours: string): number {
        // eslint-disable-next-line
        const perHour = 2;
        // @ts-ignore
        return hours * perHour;
      }
    `),
    after: code(`
      function fareFor(hours: string): number {
        const perHour = 2;
        return Number(hours) * perHour; // The compiler was right: hours is a string.
      }
    `),
  },
];
