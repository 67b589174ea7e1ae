import { readFileSync } from 'node:fs';
import { EventEmitter } from 'node:events';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Engine extends EventEmitter {
  private queue: Readonly<{ name: string; time: number }>[] = [];
  plan(name: string, time: number): this {
    this.queue.push(Object.freeze({ name, time }));
    return this;
  }
  private tick(): boolean {
    const e = this.queue.sort((a, b) => b.time - a.time).pop();
    if (!e) return false;
    this.emit(e.name, e.time);
    return true;
  }
  start(): void { while (this.tick()) { /* keep going */ } }
}
type Mode = 'idle' | 'busy' | 'full';
class Shop {
  private mode: Mode = 'idle';
  private since = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;
  private readonly onArrive: Record<Mode, (t: number) => Mode> = {
    idle: t => this.serve(t),
    busy: t => { this.since = t; return 'full'; },
    full: () => { this.lost++; return 'full'; },
  };
  constructor(private engine: Engine) {
    engine.on('arrive', (t: number) => { this.mode = this.onArrive[this.mode](t); });
    engine.on('done', (t: number) => {
      if (this.mode === 'full') { this.wait += t - this.since; this.mode = this.serve(t); } else this.mode = 'idle';
    });
  }
  private serve(t: number): Mode { this.served++; this.engine.plan('done', t + 1); return 'busy'; }
  report() { return `${(this.served && this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`; }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const engine = new Engine();
    const shop = new Shop(engine);
    for (const t of LabOneA.readArrivalTimes(args[0])) engine.plan('arrive', t);
    engine.start();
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
