import assert from 'node:assert';
import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];
  private history: string[] = [];
  private now = 0;
  constructor(private shop: Shop, private verbose = false) {}
  schedule(e: Event): void {
    if (Number.isNaN(e.time) || e.time < this.now) throw new Error('bad event ' + e);
    this.events.push(e);
  }
  run(): void {
    while (this.events.length > 0) {
      let earliest = 0;
      this.events.forEach((e, i) => { if (e.time < this.events[earliest].time) earliest = i; });
      const [e] = this.events.splice(earliest, 1);
      this.now = e.time;
      this.history.push(e.toString());
      const next = this.shop.handle(e);
      if (next) this.schedule(next);
      if (this.verbose) console.error(`[debug] ${e} server=${this.shop.isBusy() ? 'busy' : 'idle'}`);
      assert(this.shop.isBusy() || !this.shop.hasWaiting(), 'waiting for an idle server');
    }
    if (this.shop.isBusy()) throw new Error('customer left in shop: ' + this.history.join());
  }
}
