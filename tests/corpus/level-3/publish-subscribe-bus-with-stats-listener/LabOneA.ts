import { readFileSync } from 'node:fs';

/** A number with no minus sign, such as 2, 0.5, .5 or 1e3. */
const TIME_FORMAT = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

type Topic = 'arrive' | 'done' | 'served' | 'lost';
class Bus {
  private handlers = new Map<Topic, ((n: number) => void)[]>();
  on(topic: Topic, h: (n: number) => void) { this.handlers.set(topic, [...(this.handlers.get(topic) ?? []), h]); }
  emit(topic: Topic, n: number) { this.handlers.get(topic)?.forEach(h => h(n)); }
}
class Clock {
  private later: { topic: Topic; time: number }[] = [];
  constructor(private bus: Bus) {}
  defer(topic: Topic, time: number) { this.later.push({ topic, time }); }
  run() {
    while (this.later.length > 0) {
      const min = Math.min(...this.later.map(m => m.time));
      const m = this.later.find(x => x.time === min)!;
      this.later = this.later.filter(x => x !== m);
      this.bus.emit(m.topic, m.time);
    }
  }
}
class Cashier {
  private present = 0;
  private satDown = 0;
  constructor(private bus: Bus, private clock: Clock) {
    bus.on('arrive', t => this.greet(t));
    bus.on('done', t => this.goodbye(t));
  }
  private greet(t: number) {
    if (this.present === 2) return this.bus.emit('lost', t);
    if (this.present++ === 0) this.ring(t, 0); else this.satDown = t;
  }
  private goodbye(t: number) { if (--this.present > 0) this.ring(t, t - this.satDown); }
  private ring(t: number, w: number) { this.bus.emit('served', w); this.clock.defer('done', t + 1); }
}
class Meter {
  private sum = 0;
  private n = 0;
  private lost = 0;
  private max = 0;
  constructor(bus: Bus) {
    bus.on('served', w => { this.sum += w; this.n++; this.max = Math.max(this.max, w); });
    bus.on('lost', () => { this.lost++; });
  }
  read() { return `longest wait ${this.max.toFixed(3)}\n${(this.sum / (this.n || 1)).toFixed(3)} ${this.n} ${this.lost}`; }
}

class LabOneA {
  /**
   * Reads arrival times from the file named by the first argument, or else
   * from standard input, simulates them, and prints the average wait, the
   * number of customers served and the number lost.
   */
  public static main(args: string[]): void {
    const bus = new Bus();
    const clock = new Clock(bus);
    new Cashier(bus, clock);
    const meter = new Meter(bus);
    for (const t of LabOneA.readArrivalTimes(args[0])) clock.defer('arrive', t);
    clock.run();
    console.log(meter.read());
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
