import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Agenda {
  private arrivals: number[] = [];
  private departures: number[] = [];
  addArrival(t: number) { this.arrivals.push(t); this.arrivals.sort((a, b) => a - b); }
  addDeparture(t: number) { this.departures.push(t); this.departures.sort((a, b) => a - b); }
  run(shop: Shop) {
    while (this.arrivals.length + this.departures.length > 0) {
      if ((this.departures[0] ?? Infinity) < (this.arrivals[0] ?? Infinity)) shop.departure(this.departures.shift()!, this);
      else shop.arrival(this.arrivals.shift()!, this);
    }
  }
}
class Customer {
  private status: 'new' | 'waiting' | 'serving' | 'done' | 'lost' = 'new';
  private delay = 0;
  constructor(private readonly came: number) {}
  is(s: string) { return this.status === s; }
  queue() { this.status = 'waiting'; }
  start(t: number) { this.status = 'serving'; this.delay = t - this.came; }
  finish() { this.status = 'done'; }
  balk() { this.status = 'lost'; }
  getDelay() { return this.delay; }
}
class Shop {
  private everyone: Customer[] = [];
  private who(s: string) { return this.everyone.filter(c => c.is(s)); }
  arrival(t: number, a: Agenda) {
    const c = new Customer(t);
    if (this.who('serving').length === 0) { c.start(t); a.addDeparture(t + 1); }
    else if (this.who('waiting').length === 0) c.queue();
    else c.balk();
    this.everyone.push(c);
  }
  departure(t: number, a: Agenda) {
    this.who('serving')[0].finish();
    const [next] = this.who('waiting');
    if (next) { next.start(t); a.addDeparture(t + 1); }
  }
  summary() {
    const done = this.who('done');
    return `${(done.reduce((s, c) => s + c.getDelay(), 0) / (done.length || 1)).toFixed(3)} ${done.length} ${this.who('lost').length}`;
  }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const agenda = new Agenda();
    const shop = new Shop();
    for (const t of LabOneA.readArrivalTimes(args[0])) agenda.addArrival(t);
    agenda.run(shop);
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
