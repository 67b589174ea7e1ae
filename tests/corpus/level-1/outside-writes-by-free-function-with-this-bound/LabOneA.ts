import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

function poke(this: any, k: string, v: unknown): void { this[k] = v; }
class Server {
  busy = false;
  since = -1;
  endOfService(t: number): number { return t + 1; }
}
class Event { constructor(readonly time: number, readonly arrival: boolean) {} }
class Shop {
  private server = new Server();
  private wait = 0;
  private served = 0;
  private lost = 0;
  arrive(t: number): Event[] {
    if (!this.server.busy) { return this.start(t); }
    if (this.server.since < 0) { poke.call(this.server, 'since', t); } else { this.lost++; }
    return [];
  }
  done(t: number): Event[] {
    poke.call(this.server, 'busy', false);
    if (this.server.since < 0) { return []; }
    this.wait += t - this.server.since;
    poke.call(this.server, 'since', -1);
    return this.start(t);
  }
  private start(t: number): Event[] {
    poke.call(this.server, 'busy', true);
    this.served++;
    return [new Event(this.server.endOfService(t), false)];
  }
  report(): string { return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Simulator {
  private events: Event[] = [];
  schedule(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  run(shop: Shop): void {
    while (this.events.length > 0) {
      const e = this.events.shift()!;
      for (const n of e.arrival ? shop.arrive(e.time) : shop.done(e.time)) { this.schedule(n); }
    }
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
    const sim = new Simulator();
    for (const t of LabOneA.readArrivalTimes(args[0])) { sim.schedule(new Event(t, true)); }
    sim.run(shop);
    console.log(shop.report());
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
