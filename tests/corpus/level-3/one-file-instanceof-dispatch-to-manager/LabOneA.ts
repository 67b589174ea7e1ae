import assert from 'node:assert';
import { readFileSync } from 'node:fs';

const NO_EVENT = -1;

class Event {
  constructor(readonly time: number) {}
}
class ArriveEvent extends Event { readonly label = 'arrives'; }
class DoneEvent extends Event { readonly label = 'done'; }

class Person {
  protected tasks = 0;
  constructor(readonly name: string) {}
  tasksDone(): number { return this.tasks; }
}

class Cashier extends Person {
  private working = false;
  isFree() { return !this.working; }
  startWork(t: number) { this.working = true; this.tasks++; return t + 1.0; }
  stopWork() { if (!this.working) console.log('WARNING: already idle'); this.working = false; }
}

class Manager extends Person {
  private staff: Cashier[] = [new Cashier('Alice')];
  private line: ArriveEvent[] = [];
  private waited = 0;
  private lost = 0;

  // both return when the new service ends, or NO_EVENT
  welcome(e: ArriveEvent): number {
    this.tasks++;
    if (this.staff[0].isFree()) return this.staff[0].startWork(e.time);
    if (this.line.length == 0) this.line.push(e);
    else this.lost++;
    return NO_EVENT;
  }

  farewell(e: DoneEvent): number {
    this.staff[0].stopWork();
    const next = this.line.pop();
    if (!next) return NO_EVENT;
    this.waited += e.time - next.time;
    return this.staff[0].startWork(e.time);
  }

  books() {
    const served = this.staff[0].tasksDone();
    return { avg: served ? this.waited / served : 0, served, lost: this.lost };
  }
}

class Simulator {
  private events: (Event | null)[] = new Array(101).fill(null);
  private numOfEvents = 0;
  schedule(e: Event) {
    const hole = this.events.indexOf(null);
    assert(hole >= 0, 'no room');
    this.events[hole] = e;
    this.numOfEvents++;
  }

  private getNextEarliestEvent(): Event {
    let earliest = -1;
    for (let i = 0; i < this.events.length; i++) {
      const e = this.events[i];
      if (e && (earliest < 0 || e.time < this.events[earliest]!.time)) earliest = i;
    }
    const event = this.events[earliest]!;
    this.events[earliest] = null;
    this.numOfEvents--;
    return event;
  }

  run(boss: Manager) {
    while (this.numOfEvents > 0) {
      const e = this.getNextEarliestEvent();
      let end = NO_EVENT;
      if (e instanceof ArriveEvent) end = boss.welcome(e);
      else if (e instanceof DoneEvent) end = boss.farewell(e);
      if (end !== NO_EVENT) this.schedule(new DoneEvent(end));
    }
  }
}

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    const boss = new Manager('Bob');
    for (const time of LabOneA.readArrivalTimes(args[0])) sim.schedule(new ArriveEvent(time));
    sim.run(boss);
    const b = boss.books();
    console.log(`${b.avg.toFixed(3)} ${b.served} ${b.lost}`);
  }

  /** Returns the times in the input, or stops at the first thing that is not one. */
  private static readArrivalTimes(file: string | undefined): number[] {
    const times: number[] = [];
    const lines = LabOneA.readInput(file).split('\n');
    for (let i = 0; i < lines.length; i++) {
      for (const token of lines[i].match(/\S+/g) ?? []) {
        if (!TIME_FORMAT.test(token) || !Number.isFinite(Number(token))) {
          LabOneA.stop(`Line ${i + 1}: ${JSON.stringify(token)} is not an arrival time. ` +
            'Write a number that is 0 or more, such as 0.5.');
        }
        times.push(Number(token));
      }
    }
    return times;
  }

  /** Returns the text of the file, or of standard input (0) if there is none. */
  private static readInput(file: string | undefined): string {
    try {
      return readFileSync(file ?? 0, 'utf8');
    } catch (error) {
      LabOneA.stop(`Cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
    }
  }

  /** Ends the program with a message and no result. */
  private static stop(message: string): never {
    console.error(message);
    process.exit(1);
  }
}

LabOneA.main(process.argv.slice(2));
