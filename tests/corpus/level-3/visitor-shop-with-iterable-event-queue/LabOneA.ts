import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

interface Visitor { visitArrival(e: Arrival): void; visitDone(e: Done): void }
abstract class Event {
  constructor(readonly time: number) {}
  abstract accept(v: Visitor): void;
}
class Arrival extends Event { override accept(v: Visitor) { v.visitArrival(this); } }
class Done extends Event { override accept(v: Visitor) { v.visitDone(this); } }
class EventQueue {
  private items: Event[] = [];
  add(e: Event) {
    let i = this.items.length;
    for (; i > 0 && this.items[i - 1].time < e.time; i--) this.items[i] = this.items[i - 1];
    this.items[i] = e;
  }
  *[Symbol.iterator](): Generator<Event> { while (this.items.length) yield this.items.pop()!; }
}
class Shop implements Visitor {
  private serving = false;
  private waiting?: Arrival;
  private counts = new Map<string, number>();
  constructor(private q: EventQueue) {}
  visitArrival(e: Arrival) {
    if (!this.serving) this.serve(e, e.time);
    else if (this.waiting) this.bump('lost', 1);
    else { this.waiting = e; this.bump('queued', 1); }
  }
  visitDone(e: Done) {
    this.serving = false;
    if (this.waiting) this.serve(this.waiting, e.time);
    this.waiting = undefined;
  }
  private serve(a: Arrival, t: number) {
    this.serving = true;
    this.bump('served', 1);
    this.bump('wait', t - a.time);
    this.q.add(new Done(t + 1));
  }
  private bump(k: string, d: number) { this.counts.set(k, this.count(k) + d); }
  private count(k: string) { return this.counts.get(k) ?? 0; }
  summary() { return `${(this.count('wait') / (this.count('served') || 1)).toFixed(3)} ${this.count('served')} ${this.count('lost')}`; }
}
class Dispatcher {
  constructor(private q: EventQueue, private v: Visitor) {}
  run() { for (const e of this.q) e.accept(this.v); }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const q = new EventQueue();
    const shop = new Shop(q);
    for (const t of LabOneA.readArrivalTimes(args[0])) q.add(new Arrival(t));
    new Dispatcher(q, shop).run();
    console.log(shop.summary());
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
