import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Server {
  private busy = false;
  private since: number | null = null;
  private wait = 0;
  private served = 0;
  private lost = 0;
  isBusy(): boolean { return this.busy; }
  hasWaiting(): boolean { return this.since !== null; }
  serve(): void { this.busy = true; this.served++; }
  seat(t: number): void { this.since = t; }
  unseat(t: number): void { this.wait += t - this.since!; this.since = null; }
  reject(): void { this.lost++; }
  release(): void { this.busy = false; }
  report(): string { return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Event { constructor(readonly time: number, readonly arrival: boolean) {} }
class Queue {
  private events: Event[] = [];
  add(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  take(): Event | undefined { return this.events.shift(); }
}
class Simulator {
  private queue = new Queue();
  constructor(private server: Server) {}
  schedule(e: Event): void { this.queue.add(e); }
  fetch(): Event | undefined { return this.queue.take(); }
  handle(e: Event): void {
    if (e.arrival) { this.arrive(e.time); } else { this.done(e.time); }
  }
  private arrive(t: number): void {
    if (!this.server.isBusy()) { this.start(t); }
    else if (!this.server.hasWaiting()) { this.server.seat(t); }
    else { this.server.reject(); }
  }
  private done(t: number): void {
    this.server.release();
    if (this.server.hasWaiting()) { this.server.unseat(t); this.start(t); }
  }
  private start(t: number): void { this.server.serve(); this.schedule(new Event(t + 1, false)); }
}

class Loop {
  run(s: Simulator): void { for (let e = s.fetch(); e; e = s.fetch()) { s.handle(e); } }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const server = new Server();
    const sim = new Simulator(server);
    for (const t of LabOneA.readArrivalTimes(args[0])) { sim.schedule(new Event(t, true)); }
    new Loop().run(sim);
    console.log(server.report());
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
