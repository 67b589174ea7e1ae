import { readFileSync } from 'node:fs';
import assert from 'node:assert';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const DEBUG = true;
class Event { constructor(readonly t: number, readonly arrival: boolean) {} }
class Shop {
  private busy = false;
  private q: number[] = [];
  private w = 0;
  private served = 0;
  private lost = 0;
  isBusy() { return this.busy; }
  queueLength() { return this.q.length; }
  arrive(t: number): Event[] {
    if (!this.busy) return this.start(t, t);
    if (this.q.length < 1) this.q.push(t); else this.lost++;
    return [];
  }
  depart(t: number): Event[] {
    this.busy = false;
    return this.q.length > 0 ? this.start(this.q.shift()!, t) : [];
  }
  private start(came: number, t: number): Event[] {
    this.busy = true;
    this.served++;
    this.w += t - came;
    return [new Event(t + 1, false)];
  }
  line() { return `${(this.served ? this.w / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Simulator {
  private evs: Event[] = [];
  private last = 0;
  private area = 0;
  constructor(private shop: Shop) {}
  add(...es: Event[]) { this.evs = this.evs.concat(es).sort((a, b) => a.t - b.t); }
  run() {
    while (this.evs.length) {
      const e = this.evs.shift()!;
      assert(e.t >= this.last, 'clock went backwards');
      this.area += this.shop.queueLength() * (e.t - this.last);
      this.last = e.t;
      this.add(...(e.arrival ? this.shop.arrive(e.t) : this.shop.depart(e.t)));
      if (DEBUG) console.error(`[${e.t}] busy=${this.shop.isBusy()} q=${this.shop.queueLength()}`);
    }
    assert(!this.shop.isBusy(), 'someone was left in the shop');
    if (DEBUG) console.error('mean queue length', this.area / (this.last || 1));
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const shop = new Shop();
    const sim = new Simulator(shop);
    for (const t of LabOneA.readArrivalTimes(args[0])) sim.add(new Event(t, true));
    sim.run();
    console.log(shop.line());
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
