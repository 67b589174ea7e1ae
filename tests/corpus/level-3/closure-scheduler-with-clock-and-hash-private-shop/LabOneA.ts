import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Timeline {
  #now = 0;
  #todo: Array<{ at: number; action: () => void }> = [];
  get now() { return this.#now; }
  at(at: number, action: () => void) {
    if (at < this.#now) throw new RangeError('time travel');
    const i = this.#todo.findIndex(x => x.at > at);
    if (i === -1) this.#todo.push({ at, action }); else this.#todo.splice(i, 0, { at, action });
  }
  after(d: number, action: () => void) { this.at(this.#now + d, action); }
  play() {
    for (;;) {
      const next = this.#todo.shift();
      if (!next) break;
      this.#now = next.at;
      next.action();
    }
  }
}
class Shop {
  #busy = false;
  #line: number[] = [];
  #score = { wait: 0, served: 0, lost: 0 };
  constructor(private tl: Timeline) {}
  enter = () => {
    if (this.#line.length >= 1) { this.#score.lost++; return; }
    this.#line.push(this.tl.now);
    this.#pump();
  };
  #pump() {
    if (this.#busy || !this.#line.length) return;
    this.#busy = true;
    this.#score.served++;
    this.#score.wait += this.tl.now - this.#line.shift()!;
    this.tl.after(1, () => { this.#busy = false; this.#pump(); });
  }
  get score() { return { ...this.#score }; }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const tl = new Timeline();
    const shop = new Shop(tl);
    for (const t of LabOneA.readArrivalTimes(args[0])) tl.at(t, shop.enter);
    tl.play();
    const { wait, served, lost } = shop.score;
    console.log(`${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`);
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
