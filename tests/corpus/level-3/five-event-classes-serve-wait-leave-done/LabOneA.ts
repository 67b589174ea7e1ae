import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Shop {
  private busy = false;
  private queue: number[] = [];
  private wait = 0;
  private served = 0;
  private lost = 0;
  canServe() { return !this.busy; }
  canWait() { return this.queue.length === 0; }
  begin(w: number) { this.busy = true; this.served++; this.wait += w; }
  end() { this.busy = false; }
  join(t: number) { this.queue.push(t); }
  front() { return this.queue.shift()!; }
  lose() { this.lost++; }
  toString() { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
abstract class Event {
  constructor(readonly time: number) {}
  abstract execute(s: Shop): Event | null;
  toString() { return `${this.time.toFixed(3)} ${this.constructor.name}`; }
}
class Arrive extends Event {
  override execute(s: Shop): Event { return s.canServe() ? new Serve(this.time, this.time) : s.canWait() ? new Wait(this.time) : new Leave(this.time); }
}
class Serve extends Event {
  constructor(t: number, private came: number) { super(t); }
  override execute(s: Shop): Event { s.begin(this.time - this.came); return new Done(this.time + 1); }
}
class Wait extends Event { override execute(s: Shop) { s.join(this.time); return null; } }
class Leave extends Event { override execute(s: Shop) { s.lose(); return null; } }
class Done extends Event {
  override execute(s: Shop): Event | null { s.end(); return s.canWait() ? null : new Serve(this.time, s.front()); }
}
class Simulator {
  private history: string[] = [];
  private pq: Event[];
  constructor(initial: Event[], private shop: Shop) { this.pq = initial.slice(); }
  simulate(): string {
    while (this.pq.length > 0) {
      const e = this.pq.sort((a, b) => a.time - b.time).shift()!;
      this.history.push(e.toString());
      const n = e.execute(this.shop);
      if (n != null) this.pq.unshift(n);
    }
    return this.history.concat(this.shop.toString()).join('\n');
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const arrivals = LabOneA.readArrivalTimes(args[0]).map(t => new Arrive(t));
    console.log(new Simulator(arrivals, new Shop()).simulate());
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
