import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

interface Event { readonly time: number; fire(sim: Simulator): void }
class Arrival implements Event {
  constructor(readonly time: number) {}
  fire(sim: Simulator) { sim.handleArrival(this.time); }
}
class Departure implements Event {
  constructor(readonly time: number) {}
  fire(sim: Simulator) { sim.handleDeparture(this.time); }
}
class Bench {
  #since: number | undefined;
  get taken() { return this.#since !== undefined; }
  sit(t: number) { this.#since = t; }
  standUp(t: number) { const w = t - this.#since!; this.#since = undefined; return w; }
}
class Simulator {
  #events = new Set<Event>();
  #bench = new Bench();
  #busy = false;
  #wait = 0;
  #served = 0;
  #lost = 0;
  add(e: Event) { this.#events.add(e); }
  run() {
    while (this.#events.size) {
      const e = [...this.#events].reduce((a, b) => (b.time < a.time ? b : a));
      this.#events.delete(e);
      e.fire(this);
    }
  }
  handleArrival(t: number) {
    if (!this.#busy) { this.#busy = true; this.#served++; this.add(new Departure(t + 1)); }
    else if (!this.#bench.taken) this.#bench.sit(t);
    else this.#lost++;
  }
  handleDeparture(t: number) {
    if (this.#bench.taken) { this.#wait += this.#bench.standUp(t); this.#served++; this.add(new Departure(t + 1)); }
    else this.#busy = false;
  }
  get line() { return `${(this.#wait / (this.#served || 1)).toFixed(3)} ${this.#served} ${this.#lost}`; }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const t of LabOneA.readArrivalTimes(args[0])) sim.add(new Arrival(t));
    sim.run();
    console.log(sim.line);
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
