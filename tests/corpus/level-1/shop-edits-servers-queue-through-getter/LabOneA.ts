import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Customer { constructor(readonly id: number, readonly at: number) {} }
class Server {
  private queue: Customer[] = [];
  private current: Customer | null = null;
  getQueue(): Customer[] { return this.queue; }
  isFree(): boolean { return this.current === null; }
  start(c: Customer, t: number): number { this.current = c; return t + 1; }
  stop(): void { if (!this.current) throw new Error('not serving'); this.current = null; }
}
class Event { constructor(readonly time: number, readonly server: number) {} }
class Shop {
  private servers = [new Server()];
  private ids = 0;
  private sum = 0;
  private n = 0;
  private lost = 0;
  handle(e: Event): Event[] {
    if (e.server >= 0) {
      const s = this.servers[e.server];
      s.stop();
      const c = s.getQueue().shift();
      return c ? [this.serve(e.server, c, e.time)] : [];
    }
    const c = new Customer(++this.ids, e.time);
    const i = this.servers.findIndex(s => s.isFree());
    if (i >= 0) return [this.serve(i, c, e.time)];
    const s = this.servers.find(x => x.getQueue().length < 1);
    if (s) s.getQueue().push(c); else this.lost++;
    return [];
  }
  private serve(i: number, c: Customer, t: number): Event {
    this.n++;
    this.sum += t - c.at;
    return new Event(this.servers[i].start(c, t), i);
  }
  toString() { return `${(this.sum / (this.n || 1)).toFixed(3)} ${this.n} ${this.lost}`; }
}
class Engine {
  private pending: Event[] = [];
  add(e: Event) { this.pending.push(e); }
  run(shop: Shop) {
    while (this.pending.length) this.pending.push(...shop.handle(this.pending.sort((a, b) => b.time - a.time).pop()!));
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const engine = new Engine();
    const shop = new Shop();
    for (const t of LabOneA.readArrivalTimes(args[0])) engine.add(new Event(t, -1));
    engine.run(shop);
    console.log(`${shop}`);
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
