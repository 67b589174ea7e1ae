/** The design rules about who holds state, and who may change it. */
import { code, DesignLesson } from './lesson';

export const STATE_LESSONS = {
  'outside-write': {
    statement:
      'Only a class, or its subclass, writes its fields. A cast changes nothing. A plain record ' +
      'belongs to the class that holds it.',
    before: code(`
      class Till {
        public takings = 0;

        public getTakings(): number {
          return this.takings;
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        this.till.takings += rider.fare(); // Kiosk writes a field of Till.
      }
    `),
    after: code(`
      class Till {
        private takings = 0;

        public add(fare: number): void {
          this.takings += fare;
        }

        public getTakings(): number {
          return this.takings;
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        this.till.add(rider.fare()); // Kiosk tells Till, and Till writes its own field.
      }
    `),
  },

  'bare-setter': {
    statement:
      "No class gets another's field, works something out or branches on it, and then sets it " +
      'through a plain setter. No class has three fields that others both get and set. Setters ' +
      'called straight after `new` do not count.',
    before: code(`
      class Till {
        private takings = 0;

        public setTakings(takings: number): void {
          this.takings = takings;
        }

        public getTakings(): number {
          return this.takings;
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        // Get, work out, set: Kiosk does the sum that Till should do.
        this.till.setTakings(this.till.getTakings() + rider.fare());
      }
    `),
    after: code(`
      class Till {
        private takings = 0;

        public add(fare: number): void {
          this.takings += fare;
        }

        public getTakings(): number {
          return this.takings;
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        this.till.add(rider.fare()); // One call, and the sum is done inside Till.
      }
    `),
  },

  'leaked-collection': {
    statement: "No class changes another's array, map or set, however it got hold of it.",
    before: code(`
      class Till {
        private readonly fares: number[] = [];

        public getFares(): number[] {
          return this.fares;
        }

        public getTakings(): number {
          return this.fares.reduce((sum, fare) => sum + fare, 0);
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        this.till.getFares().push(rider.fare()); // Kiosk changes the array of Till.
      }
    `),
    after: code(`
      class Till {
        private readonly fares: number[] = [];

        public add(fare: number): void {
          this.fares.push(fare);
        }

        public getTakings(): number {
          return this.fares.reduce((sum, fare) => sum + fare, 0);
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        this.till.add(rider.fare()); // The array never leaves Till.
      }
    `),
  },

  'shared-variable': {
    statement:
      'No variable outside the classes is shared between them during the run, or holds state ' +
      'that a decision rests on. Constants are fine.',
    before: code(`
      let bikes = 2; // Outside every class, yet it decides who rides.

      class Dock {
        public isEmpty(): boolean {
          return bikes === 0;
        }

        public take(): void {
          bikes--;
        }

        public putBack(): void {
          bikes++;
        }
      }
    `),
    after: code(`
      class Dock {
        private bikes = 2; // Each dock has its own.

        public isEmpty(): boolean {
          return this.bikes === 0;
        }

        public take(): void {
          this.bikes--;
        }

        public putBack(): void {
          this.bikes++;
        }
      }
    `),
  },

  'static-state': {
    statement:
      'Totals and pending events are kept in objects, and not in static fields or in variables ' +
      'at the top of a file. A static counter that hands out ids is fine.',
    before: code(`
      class Tally {
        private static walkers = 0; // One number for the whole program.

        public addWalker(): void {
          Tally.walkers++;
        }

        public getWalkers(): number {
          return Tally.walkers;
        }
      }
    `),
    after: code(`
      class Tally {
        private walkers = 0; // Each new Tally starts at 0.

        public addWalker(): void {
          this.walkers++;
        }

        public getWalkers(): number {
          return this.walkers;
        }
      }
    `),
  },

  'exposed-collection': {
    statement:
      "No method hands out its class's own array, map or set in a form that the caller could " +
      'change.',
    before: code(`
      class Till {
        private readonly fares: number[] = [];

        public add(fare: number): void {
          this.fares.push(fare);
        }

        // Any caller could push to this array, or empty it.
        public getFares(): number[] {
          return this.fares;
        }
      }

      // In Kiosk:
      private takings(): number {
        return this.till.getFares().reduce((sum, fare) => sum + fare, 0);
      }
    `),
    after: code(`
      class Till {
        private readonly fares: number[] = [];

        public add(fare: number): void {
          this.fares.push(fare);
        }

        // Callers can look, but the compiler refuses a push.
        public getFares(): readonly number[] {
          return this.fares;
        }
      }

      // In Kiosk:
      private takings(): number {
        return this.till.getFares().reduce((sum, fare) => sum + fare, 0);
      }
    `),
  },
} satisfies Record<string, DesignLesson>;
