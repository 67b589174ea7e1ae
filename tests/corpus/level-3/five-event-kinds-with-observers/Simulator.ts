import { Listener } from './Listener';
import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];
  private listeners: Listener[] = [];
  addListener(l: Listener): this { this.listeners.push(l); return this; }
  schedule(e: Event): void {
    let lo = 0;
    let hi = this.events.length;
    while (lo < hi) {
      const mid = (lo + hi) >>> 1;
      if (this.events[mid].time <= e.time) lo = mid + 1; else hi = mid;
    }
    this.events.splice(lo, 0, e);
  }
  run(shop: Shop): void {
    while (this.events.length > 0) {
      const e = this.events.shift()!;
      for (const l of this.listeners) l.notify(e.time, e.customer, e.action);
      const follow = e.next(shop);
      if (follow !== undefined) this.schedule(follow);
    }
  }
}
