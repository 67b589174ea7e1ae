import { readFileSync } from 'node:fs';

const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Event {
  constructor(public readonly time: number, public readonly kind: 'arrive' | 'done') {}
}

class EventQueue {
  private readonly events: Event[] = [];
  add(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  isEmpty(): boolean { return this.events.length === 0; }
  next(): Event { return this.events.shift()!; }
}

class Stats {
  constructor(private readonly wait = 0, private readonly served = 0, private readonly lost = 0) {}
  serve(w: number): Stats { return new Stats(this.wait + w, this.served + 1, this.lost); }
  lose(): Stats { return new Stats(this.wait, this.served, this.lost + 1); }
  report(): string { return `${(this.served === 0 ? 0 : this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`; }
}
class Shop {
  constructor(private readonly busy = false, private readonly since: number | null = null, private readonly stats = new Stats()) {}
  arrive(t: number): [Shop, Event | null] {
    if (!this.busy) { return this.serve(t, t); }
    if (this.since === null) { return [new Shop(true, t, this.stats), null]; }
    return [new Shop(true, this.since, this.stats.lose()), null];
  }
  done(t: number): [Shop, Event | null] {
    return this.since === null ? [new Shop(false, null, this.stats), null] : this.serve(t, this.since);
  }
  private serve(t: number, since: number): [Shop, Event] { return [new Shop(true, null, this.stats.serve(t - since)), new Event(t + 1, 'done')]; }
  report(): string { return this.stats.report(); }
}

class Simulator {
  private readonly queue = new EventQueue();
  private shop = new Shop();
  addArrival(time: number): void { this.queue.add(new Event(time, 'arrive')); }
  report(): string { return this.shop.report(); }
  run(): void {
    while (!this.queue.isEmpty()) {
      const e = this.queue.next();
      const [shop, next] = e.kind === 'arrive' ? this.shop.arrive(e.time) : this.shop.done(e.time);
      this.shop = shop;
      if (next !== null) { this.queue.add(next); }
    }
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
