import assert from 'node:assert';
import { CONFIG } from './Config';
import { Shop } from './Shop';

type Pending = { time: number; desk?: number; handled: boolean };

export class Simulator {
  private events: Pending[] = [];
  private shop = new Shop((time, desk) => { this.events.push({ time, desk, handled: false }); });
  static withArrivals(times: number[]): Simulator {
    assert(times.length <= CONFIG.maxEvents, 'Too many arrivals');
    const sim = new Simulator();
    for (const time of times) sim.events.push({ time, handled: false });
    return sim;
  }
  private earliest(): Pending | undefined {
    return this.events.filter(e => !e.handled).sort((a, b) => a.time - b.time)[0];
  }
  run(): string {
    for (let e = this.earliest(); e; e = this.earliest()) {
      e.handled = true;
      if (e.desk === undefined) this.shop.arrive(e.time); else this.shop.done(e.desk, e.time);
    }
    return this.shop.result();
  }
}
