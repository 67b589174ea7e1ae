/** The design rules about which class does the work, and which decides. */
import { code, DesignLesson } from './lesson';

export const WORK_LESSONS = {
  'no-methods': {
    statement:
      'The program calls a method of a class other than the main one, and that method does some ' +
      'of the work.',
    before: code(`
      class Till {
        public takings = 0; // Only data: Till does nothing.
      }

      function addFare(till: Till, fare: number): void {
        till.takings += fare;
      }

      // In main:
      const till = new Till();
      for (const fare of fares) {
        addFare(till, fare);
      }
      const takings = till.takings;
    `),
    after: code(`
      class Till {
        private takings = 0;

        // The function has moved in. Its parameter till is now this.
        public add(fare: number): void {
          this.takings += fare;
        }

        public getTakings(): number {
          return this.takings;
        }
      }

      // In main:
      const till = new Till();
      for (const fare of fares) {
        till.add(fare);
      }
      const takings = till.getTakings();
    `),
  },

  'work-outside-objects': {
    statement:
      'The main class only reads the input, sets the objects up, starts the run and prints the ' +
      'result. The work is done by objects, and not by free functions or static methods alone.',
    before: code(`
      // In main:
      while (agenda.hasEvents()) {
        const event = agenda.takeEarliest(); // main runs the events itself...
        if (event.kind === 'return') {
          kiosk.takeBack();
        } else if (dock.isEmpty()) { // ...and decides who rides.
          kiosk.turnAway();
        } else {
          kiosk.hire(event.rider);
        }
      }
    `),
    after: code(`
      // In main:
      agenda.run(kiosk); // The loop has moved to Agenda, which calls kiosk.request.

      // In Kiosk:
      public request(rider: Rider): void {
        if (this.dock.isEmpty()) { // The decision has moved to Kiosk.
          this.turnAway();
        } else {
          this.hire(rider);
        }
      }
    `),
  },

  'no-event-loop': {
    statement: 'A loop runs pending events in time order, and running one can schedule another.',
    before: code(`
      // In main:
      kiosk.runDay(riders);

      // In Kiosk:
      public runDay(riders: Rider[]): void {
        const backAt: number[] = [];
        for (const rider of riders) {
          // No bike ever comes back as an event. A sum stands in for that.
          const away = backAt.filter((hour) => hour > rider.hour).length;
          if (away === 2) {
            this.turnAway();
          } else {
            backAt.push(rider.hour + 2);
            this.charge(rider);
          }
        }
      }
    `),
    after: code(`
      // In Agenda:
      public run(kiosk: Kiosk): void {
        while (this.hasEvents()) {
          const event = this.takeEarliest();
          if (event.kind === 'return') {
            kiosk.takeBack();
          } else {
            kiosk.request(event.rider);
          }
        }
      }

      // In Kiosk:
      public hire(rider: Rider): void {
        this.dock.take();
        this.charge(rider);
        this.agenda.add(rider.hour + 2, 'return', rider); // One event schedules another.
      }
    `),
  },

  'loop-decides': {
    statement:
      'Decisions are taken in a class that neither runs the event loop, nor stores or fetches ' +
      'the pending events, nor extends a class that does. To decide is to branch on the state ' +
      "of the model and then act. To branch on an event's kind is not deciding.",
    before: code(`
      // In main:
      agenda.run(kiosk, dock);

      // In Agenda:
      public run(kiosk: Kiosk, dock: Dock): void {
        while (this.hasEvents()) {
          const event = this.takeEarliest();
          if (event.kind === 'return') {
            kiosk.takeBack();
          } else if (dock.isEmpty()) { // The class with the loop decides who rides.
            kiosk.turnAway();
          } else {
            kiosk.hire(event.rider);
          }
        }
      }
    `),
    after: code(`
      // In Agenda:
      public run(kiosk: Kiosk): void {
        while (this.hasEvents()) {
          const event = this.takeEarliest();
          if (event.kind === 'return') { // Asking an event's kind is fine.
            kiosk.takeBack();
          } else {
            kiosk.request(event.rider); // Agenda only says what happened.
          }
        }
      }

      // In Kiosk:
      public request(rider: Rider): void {
        if (this.dock.isEmpty()) { // Kiosk decides.
          this.turnAway();
        } else {
          this.hire(rider);
        }
      }
    `),
  },

  'kind-test': {
    statement:
      'During the run, no code tests which kind an object is: by `instanceof`, by a flag or tag ' +
      'that is fixed when the object is made, or by a method that only answers with a ' +
      'constant. Choosing a class when an object is made is fine, and so is branching on an ' +
      "event's kind.",
    before: code(`
      // In Kiosk:
      private charge(rider: Rider): void {
        if (rider instanceof Member) { // Each new kind of rider needs a branch here.
          this.till.add(1);
        } else {
          this.till.add(3);
        }
      }
    `),
    after: code(`
      class Member extends Rider {
        public override fare(): number {
          return 1;
        }
      }

      class Visitor extends Rider {
        public override fare(): number {
          return 3;
        }
      }

      // In Kiosk:
      private charge(rider: Rider): void {
        this.till.add(rider.fare()); // Each kind of rider knows its own fare.
      }
    `),
  },

  'dead-class': {
    statement: 'Every class that has methods is used when the program runs.',
    before: code(`
      class Receipt {
        public constructor(private readonly takings: number) {}

        public text(): string {
          return \`takings \${this.takings}\`;
        }
      }

      // In Kiosk:
      public summary(): string {
        return \`takings \${this.takings()}\`; // Nothing ever makes a Receipt.
      }
    `),
    after: code(`
      class Receipt {
        public constructor(private readonly takings: number) {}

        public text(): string {
          return \`takings \${this.takings}\`;
        }
      }

      // In Kiosk:
      public summary(): string {
        return new Receipt(this.takings()).text(); // Or else delete Receipt.
      }
    `),
  },
} satisfies Record<string, DesignLesson>;
