import assert from 'node:assert';
import { readFileSync } from 'node:fs';

// ran out of time to split this into files, sorry

type Mode = 'idle' | 'busy' | 'full';
type Signal = 'arrive' | 'done';
type Move = 'serveNew' | 'seat' | 'reject' | 'serveSeated' | 'rest';

class Event {
  constructor(readonly time: number, readonly signal: Signal) {}
}

class Shop {
  // the table from the handout
  private static readonly RULES: Record<Signal, Partial<Record<Mode, [Move, Mode]>>> = {
    arrive: { idle: ['serveNew', 'busy'], busy: ['seat', 'full'], full: ['reject', 'full'] },
    done: { busy: ['rest', 'idle'], full: ['serveSeated', 'busy'] },
  };

  private mode: Mode = 'idle';
  private seatedAt = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly post: (event: Event) => void) {}

  feed(event: Event): void {
    const rule = Shop.RULES[event.signal][this.mode];
    assert(rule, `${event.signal} cannot happen when ${this.mode}`);
    const [move, mode] = rule;
    this.mode = mode;
    this[move](event.time);
  }

  summary(): string {
    const average = this.served === 0 ? 0 : this.wait / this.served;
    return `${average.toFixed(3)} ${this.served} ${this.lost}`;
  }

  private serveNew(time: number): void {
    this.served++;
    this.post(new Event(time + 1.0, 'done'));
  }

  private serveSeated(time: number): void {
    this.wait += time - this.seatedAt;
    this.serveNew(time);
  }

  private seat(time: number): void {
    this.seatedAt = time;
  }

  private reject(_time: number): void {
    this.lost++;
  }

  private rest(_time: number): void {
    // nothing to do
  }
}

class Simulator {
  private readonly events: Event[] = [];
  private readonly shop = new Shop((event) => this.schedule(event));

  schedule(event: Event): void {
    this.events.push(event);
  }

  run(): string {
    while (this.events.length > 0) {
      let best = 0;
      this.events.forEach((e, i) => {
        if (e.time < this.events[best].time) best = i;
      });
      this.shop.feed(this.events.splice(best, 1)[0]);
    }
    return this.shop.summary();
  }
}

class LabOneA {
  static main(args: string[]): void {
    const sim = new Simulator();
    for (const token of readFileSync(args[0] ?? 0, 'utf8').match(/\S+/g) ?? []) {
      sim.schedule(new Event(Number(token), 'arrive'));
    }
    console.log(sim.run());
  }
}

LabOneA.main(process.argv.slice(2));
