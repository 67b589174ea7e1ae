import { readFileSync } from 'node:fs';

const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Stats {
  private wait = 0;
  private served = 0;
  private lost = 0;
  recordServed(wait: number): void { this.served++; this.wait += wait; }
  recordLost(): void { this.lost++; }
  report(): string { return `${(this.served === 0 ? 0 : this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`; }
}

class Clock {
  private readonly pending: { time: number; wake: () => void }[] = [];
  until(time: number): Promise<void> {
    return new Promise((wake) => { this.pending.push({ time, wake }); this.pending.sort((a, b) => a.time - b.time); });
  }
  async run(): Promise<void> {
    for (let e = this.pending.shift(); e; e = this.pending.shift()) {
      e.wake();
      await new Promise((r) => setImmediate(r));
    }
  }
}
class Shop {
  private busy = false;
  private readonly waiting: number[] = [];
  constructor(private readonly clock: Clock, private readonly stats: Stats) {}
  arrive(t: number): void {
    if (!this.busy) { void this.serve(t, t); } else if (this.waiting.length < 1) { this.waiting.push(t); } else { this.stats.recordLost(); }
  }
  private async serve(t: number, since: number): Promise<void> {
    this.busy = true;
    this.stats.recordServed(t - since);
    await this.clock.until(t + 1);
    this.busy = false;
    const next = this.waiting.shift();
    if (next !== undefined) { void this.serve(t + 1, next); }
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const stats = new Stats();
    const clock = new Clock();
    const shop = new Shop(clock, stats);
    for (const t of LabOneA.readArrivalTimes(args[0])) { void clock.until(t).then(() => shop.arrive(t)); }
    void clock.run().then(() => console.log(stats.report()));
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
