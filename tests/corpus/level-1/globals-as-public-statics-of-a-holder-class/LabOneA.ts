import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class State {
  static busy = false;
  static since = -1;
}
class Stats {
  private wait = 0;
  private served = 0;
  private lost = 0;
  serve(w: number): void { this.served++; this.wait += w; }
  lose(): void { this.lost++; }
  report(): string { return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`; }
}
abstract class Event {
  constructor(readonly time: number) {}
  abstract run(stats: Stats): Event[];
}
class Done extends Event {
  override run(stats: Stats): Event[] {
    if (State.since < 0) { State.busy = false; return []; }
    stats.serve(this.time - State.since);
    State.since = -1;
    return [new Done(this.time + 1)];
  }
}
class Arrival extends Event {
  override run(stats: Stats): Event[] {
    if (!State.busy) { State.busy = true; stats.serve(0); return [new Done(this.time + 1)]; }
    if (State.since < 0) { State.since = this.time; } else { stats.lose(); }
    return [];
  }
}
class Simulator {
  private events: Event[] = [];
  schedule(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  run(stats: Stats): void {
    while (this.events.length > 0) { this.events.shift()!.run(stats).forEach(e => this.schedule(e)); }
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const stats = new Stats();
    const sim = new Simulator();
    for (const t of LabOneA.readArrivalTimes(args[0])) { sim.schedule(new Arrival(t)); }
    sim.run(stats);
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
