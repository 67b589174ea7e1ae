import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Shop {
  private freeAt = -1;
  private startedAt = -1;
  private wait = 0;
  private served = 0;
  private lost = 0;
  arrive(t: number): void {
    if (t < this.startedAt) { this.lost++; return; }
    this.startedAt = t < this.freeAt ? this.freeAt : t;
    this.freeAt = this.startedAt + 1;
    this.wait += this.startedAt - t;
    this.served++;
  }
  report(): string { return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Event { constructor(readonly time: number, readonly arrival: boolean) {} }
class Simulator {
  private events: Event[] = [];
  schedule(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  run(shop: Shop): void {
    while (this.events.length > 0) {
      const e = this.events.shift()!;
      shop.arrive(e.time);
    }
  }
}

class EventLoop {
  private todo: number[] = [0];
  run(): void {
    while (this.todo.length > 0) {
      this.todo.sort((a, b) => a - b);
      const t = this.todo.shift()!;
      if (t < 20) { this.todo.push(t + 1); }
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
    if (args.length > 5) { new EventLoop().run(); }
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
