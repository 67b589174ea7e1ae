import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

interface ShopState { arrive(t: number, c: Counter): ShopState; done(t: number, c: Counter): ShopState }
class Idle implements ShopState {
  arrive(t: number, c: Counter): ShopState { c.serve(t, t); return new Busy(); }
  done(): ShopState { throw new Error('done while idle'); }
}
class Busy implements ShopState {
  arrive(t: number): ShopState { return new Full(t); }
  done(): ShopState { return new Idle(); }
}
class Full implements ShopState {
  constructor(private since: number) {}
  arrive(_t: number, c: Counter): ShopState { c.reject(); return this; }
  done(t: number, c: Counter): ShopState { c.serve(this.since, t); return new Busy(); }
}
class Counter {
  private state: ShopState = new Idle();
  private w = 0;
  private s = 0;
  private l = 0;
  constructor(private loop: Loop) {}
  arrive(t: number) { this.state = this.state.arrive(t, this); }
  serve(came: number, t: number) {
    this.s++;
    this.w += t - came;
    this.loop.add(t + 1, x => { this.state = this.state.done(x, this); });
  }
  reject() { this.l++; }
  text() { return `${(this.w / (this.s || 1)).toFixed(3)} ${this.s} ${this.l}`; }
}
class Loop {
  private q: [number, (t: number) => void][] = [];
  add(t: number, f: (t: number) => void) { this.q.push([t, f]); this.q.sort((a, b) => b[0] - a[0]); }
  spin() { while (this.q.length) { const [t, f] = this.q.pop()!; f(t); } }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const loop = new Loop();
    const counter = new Counter(loop);
    for (const t of LabOneA.readArrivalTimes(args[0])) loop.add(t, counter.arrive.bind(counter));
    loop.spin();
    console.log(counter.text());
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
