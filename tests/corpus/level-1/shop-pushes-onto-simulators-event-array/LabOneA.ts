import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

type Ev = { readonly time: number; readonly done: boolean };
class Shop {
  private serving = false;
  private line: number[] = [];
  private waited = 0;
  private ok = 0;
  private gone = 0;
  arrive(t: number, future: Ev[]): void {
    if (!this.serving) this.begin(t, t, future);
    else if (this.line.length < 1) this.line.push(t);
    else this.gone++;
  }
  finish(t: number, future: Ev[]): void {
    this.serving = false;
    if (this.line.length > 0) this.begin(this.line.shift()!, t, future);
  }
  private begin(came: number, t: number, future: Ev[]): void {
    this.serving = true;
    this.ok++;
    this.waited += t - came;
    future.push({ time: t + 1, done: true });
  }
  summary(): string { return [(this.waited / (this.ok || 1)).toFixed(3), this.ok, this.gone].join(' '); }
}
class Simulator {
  private readonly events: Ev[] = [];
  constructor(private readonly shop: Shop) {}
  arrival(time: number): void { this.events.push({ time, done: false }); }
  run(): void {
    while (this.events.length > 0) {
      let k = 0;
      this.events.forEach((e, i) => { if (e.time < this.events[k].time) k = i; });
      const [e] = this.events.splice(k, 1);
      if (e.done) this.shop.finish(e.time, this.events);
      else this.shop.arrive(e.time, this.events);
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
    const sim = new Simulator(shop);
    LabOneA.readArrivalTimes(args[0]).forEach(t => sim.arrival(t));
    sim.run();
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
