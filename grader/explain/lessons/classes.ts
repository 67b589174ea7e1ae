/** The style rules about classes and their members. */
import { code, StyleLesson } from './lesson';

export const CLASS_LESSONS: readonly StyleLesson[] = [
  {
    title: 'Rule 3: one class per file, named after it',
    checks: {
      'labkit/class-per-file': {
        statement:
          'A file holds at most one top-level class, and has its name: `Name` is in `Name.ts`. ' +
          'Export the class there, and import it where it is used.',
      },
    },
    why: 'Anyone who sees the name of a class then knows which file to open.',
    before: code(`
      // hire.ts
      class Dock {
        private bikes = 2;
      }

      class Kiosk {
        private readonly dock = new Dock();
      }
    `),
    after: code(`
      // Dock.ts
      export class Dock {
        private bikes = 2;
      }

      // Kiosk.ts
      import { Dock } from './Dock';

      export class Kiosk {
        private readonly dock = new Dock();
      }
    `),
  },
  {
    title: 'Rule 4: overloads stand together',
    checks: {
      '@typescript-eslint/adjacent-overload-signatures': {
        statement:
          'The signatures of one method follow each other, with no other member between them.',
      },
    },
    why: 'A reader who finds one way to call a method sees all the others beside it.',
    before: code(`
      interface Lock {
        open(code: number): void;
        close(): void;
        open(card: string): void;
      }
    `),
    after: code(`
      interface Lock {
        open(code: number): void;
        open(card: string): void;
        close(): void;
      }
    `),
  },
  {
    title: 'Rule 15: override wherever a member overrides',
    checks: {
      'labkit/explicit-override': {
        statement:
          'A method or field that replaces one of its base class is marked `override`. A ' +
          'constructor needs none, and nor does a member that implements an abstract one.',
      },
    },
    why:
      'With `override`, the compiler tells you if the name is misspelt, or if the base class ' +
      'later changes it.',
    before: code(`
      // Rider.ts
      export class Rider {
        public fare(): number {
          return 3;
        }
      }

      // Member.ts
      import { Rider } from './Rider';

      export class Member extends Rider {
        public fare(): number {
          return 1;
        }
      }
    `),
    after: code(`
      // Rider.ts
      export class Rider {
        public fare(): number {
          return 3;
        }
      }

      // Member.ts
      import { Rider } from './Rider';

      export class Member extends Rider {
        public override fare(): number {
          return 1;
        }
      }
    `),
  },
  {
    title: 'Rule 17: modifiers in the standard order',
    checks: {},
    statement:
      'Modifiers go in this order: `public`, `protected` or `private`, then `static`, ' +
      '`override` and `readonly`.',
    why: 'With one order, the eye always finds a modifier in the same place.',
    before: code(`
      class Dock {
        static private readonly MOST_BIKES = 2;

        readonly public street = 'Mill Lane';
      }
    `),
    after: code(`
      class Dock {
        private static readonly MOST_BIKES = 2;

        public readonly street = 'Mill Lane';
      }
    `),
  },
  {
    title: 'Rule 20: static members through the class name',
    checks: {
      'no-restricted-syntax': {
        statement: 'In static code, write `ClassName.member`, and not `this.member`.',
        options: /static=true/,
      },
    },
    why:
      '`this` makes a static member look as if each object had its own, when there is only one ' +
      'for the whole class.',
    before: code(`
      class Bike {
        private static nextId = 1;

        public static newId(): number {
          return this.nextId++;
        }
      }
    `),
    after: code(`
      class Bike {
        private static nextId = 1;

        public static newId(): number {
          return Bike.nextId++;
        }
      }
    `),
  },
  {
    title: 'main is a static method of the main class',
    checks: {
      'labkit/static-main': {
        statement:
          'Keep `main` in the class that the entry file is named after, and call it at the end ' +
          'of that file.',
      },
    },
    why: 'Every program in the course then starts in the same place, where a reader can find it.',
    before: code(`
      // Hire.ts
      function main(): void {
        console.log('The kiosk is open.');
      }

      main();
    `),
    after: code(`
      // Hire.ts
      class Hire {
        public static main(): void {
          console.log('The kiosk is open.');
        }
      }

      Hire.main();
    `),
  },
  {
    title: 'No field is both public and writable',
    checks: {
      'labkit/no-public-writable-field': {
        statement:
          'Make each field `private`, `protected` or `readonly`. A field with no modifier is ' +
          'public.',
      },
    },
    why:
      'Any code can change such a field, so its class cannot keep it right, and a wrong value ' +
      'could come from anywhere.',
    before: code(`
      class Dock {
        public street = 'Mill Lane';
        bikes = 2;

        public take(): void {
          this.bikes--;
        }
      }
    `),
    after: code(`
      class Dock {
        public readonly street = 'Mill Lane'; // It never changes.
        private bikes = 2; // Only Dock changes it.

        public take(): void {
          this.bikes--;
        }
      }
    `),
  },
  {
    title: 'Every class has a /** */ comment',
    checks: {
      'labkit/documented-classes': {
        statement:
          'It stands right above the class, and says what the class stands for. A `//` comment ' +
          'does not count.',
      },
    },
    why:
      'Editors show this comment wherever the class is used, so nobody has to read its code to ' +
      'know what it is for.',
    before: code(`
      // The dock
      class Dock {
        private bikes = 2;
      }
    `),
    after: code(`
      /** The rack at which bikes wait to be hired. */
      class Dock {
        private bikes = 2;
      }
    `),
  },
  {
    title: 'Every method and constructor has a /** */ comment',
    checks: {
      'labkit/documented-methods': {
        statement:
          'It stands right above the method, and says what the method does. Overloads share the ' +
          'one above the first.',
      },
    },
    why:
      'Editors show this comment at each call, so a caller need not read the method to use it ' +
      'rightly.',
    before: code(`
      /** The rack at which bikes wait to be hired. */
      class Dock {
        public constructor(private bikes: number) {}

        public take(): void {
          this.bikes--;
        }
      }
    `),
    after: code(`
      /** The rack at which bikes wait to be hired. */
      class Dock {
        /** Makes a dock that starts with this many bikes. */
        public constructor(private bikes: number) {}

        /** Takes one bike out. The dock must not be empty. */
        public take(): void {
          this.bikes--;
        }
      }
    `),
  },
];
