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

type Process = Generator<number, void, void>;
class Scheduler {
  private readonly pending: { time: number; process: Process }[] = [];
  at(time: number, process: Process): void { this.pending.push({ time, process }); this.pending.sort((a, b) => a.time - b.time); }
  run(): void {
    for (let e = this.pending.shift(); e; e = this.pending.shift()) {
      const step = e.process.next();
      if (!step.done) { this.at(step.value, e.process); }
    }
  }
}
class Shop {
  private busy = false;
  private readonly waiting: number[] = [];
  constructor(private readonly stats: Stats) {}
  *visit(time: number): Process {
    if (this.busy) {
      if (this.waiting.length < 1) { this.waiting.push(time); } else { this.stats.recordLost(); }
      return;
    }
    this.busy = true;
    let now = time;
    for (let since: number | undefined = time; since !== undefined; since = this.waiting.shift()) {
      this.stats.recordServed(now - since);
      now += 1;
      yield now;
    }
    this.busy = false;
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const stats = new Stats();
    const shop = new Shop(stats);
    const s = new Scheduler();
    for (const t of LabOneA.readArrivalTimes(args[0])) { s.at(t, shop.visit(t)); }
    s.run();
    console.log(stats.report());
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
