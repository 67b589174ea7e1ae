import { readFileSync } from 'node:fs';

const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Event {
  constructor(public readonly time: number, public readonly kind: 'arrive' | 'done') {}
}

class Stats {
  private wait = 0;
  private served = 0;
  private lost = 0;
  recordServed(wait: number): void { this.served++; this.wait += wait; }
  recordLost(): void { this.lost++; }
  report(): string { return `${(this.served === 0 ? 0 : this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`; }
}

class EventQueue {
  private readonly events: Event[] = [];
  add(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  isEmpty(): boolean { return this.events.length === 0; }
  next(): Event { return this.events.shift()!; }
}

class Server {
  private busy = false;
  private waiting: number[] = [];
  isBusy(): boolean { return this.busy; }
  hasWaiting(): boolean { return this.waiting.length > 0; }
  start(): void { this.busy = true; }
  release(): void { this.busy = false; }
  seat(time: number): void { this.waiting.push(time); }
  unseat(): number { return this.waiting.shift()!; }
}

class Simulator {
  private readonly queue = new EventQueue();
  private readonly server = new Server();
  private readonly stats = new Stats();
  addArrival(time: number): void { this.queue.add(new Event(time, 'arrive')); }
  report(): string { return this.stats.report(); }
  run(): void {
    while (!this.queue.isEmpty()) {
      const e = this.queue.next();
      if (e.kind === 'arrive') { this.arrive(e.time); } else { this.done(e.time); }
    }
  }
  arrive(time: number): void {
    const s = JSON.parse(JSON.stringify(this.server));
    if (!s.busy) {
      this.serve(time, time);
    } else if (s.waiting.length === 0) {
      this.server.seat(time);
    } else {
      this.stats.recordLost();
    }
  }
  done(time: number): void {
    this.server.release();
    if (JSON.parse(JSON.stringify(this.server)).waiting.length > 0) { this.serve(time, this.server.unseat()); }
  }
  serve(time: number, since: number): void {
    this.server.start();
    this.stats.recordServed(time - since);
    this.queue.add(new Event(time + 1, 'done'));
  }
}

class LabOneA {
  public static main(args: string[]): void {
    const sim = new Simulator();
    for (const time of LabOneA.readArrivalTimes(args[0])) { sim.addArrival(time); }
    sim.run();
    console.log(sim.report());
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
