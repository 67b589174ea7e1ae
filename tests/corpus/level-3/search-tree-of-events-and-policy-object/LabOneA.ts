import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

class Tree {
  private left: Tree | null = null;
  private right: Tree | null = null;
  constructor(private readonly ev: Event) {}
  insert(e: Event): Tree {
    if (e.time < this.ev.time) this.left = this.left ? this.left.insert(e) : new Tree(e);
    else this.right = this.right ? this.right.insert(e) : new Tree(e);
    return this;
  }
  min(): Event { return this.left ? this.left.min() : this.ev; }
  withoutMin(): Tree | null {
    if (!this.left) return this.right;
    this.left = this.left.withoutMin();
    return this;
  }
}
class Event { constructor(readonly time: number, readonly name: 'arrive' | 'depart') {} }
class Server {
  private job = false;
  private jobs = 0;
  idle() { return !this.job; }
  begin(t: number) { this.job = true; this.jobs++; return new Event(t + 1, 'depart'); }
  end() { this.job = false; }
  served() { return this.jobs; }
}
class Lounge {
  private seats: number[] = [];
  private minutes = 0;
  size() { return this.seats.length; }
  add(t: number) { this.seats.push(t); }
  call(t: number) { this.minutes += t - (this.seats.shift() ?? t); }
  waited() { return this.minutes; }
}
class FifoPolicy {
  private refused = 0;
  constructor(private s: Server, private l: Lounge) {}
  arrive(t: number): Event | void {
    if (this.s.idle()) return this.s.begin(t);
    if (this.l.size() === 0) this.l.add(t); else this.refused++;
  }
  depart(t: number): Event | void {
    this.s.end();
    if (this.l.size() > 0) { this.l.call(t); return this.s.begin(t); }
  }
  report() { return `${(this.l.waited() / (this.s.served() || 1)).toFixed(3)} ${this.s.served()} ${this.refused}`; }
}
class Engine {
  private root: Tree | null = null;
  add(e: Event) { this.root = this.root ? this.root.insert(e) : new Tree(e); }
  run(p: FifoPolicy) {
    while (this.root) {
      const e = this.root.min();
      this.root = this.root.withoutMin();
      const n = p[e.name](e.time);
      if (n) this.add(n);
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
    const engine = new Engine();
    const policy = new FifoPolicy(new Server(), new Lounge());
    for (const t of LabOneA.readArrivalTimes(args[0])) engine.add(new Event(t, 'arrive'));
    engine.run(policy);
    console.log(policy.report());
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
