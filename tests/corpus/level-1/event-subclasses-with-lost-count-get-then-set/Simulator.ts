import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];

  schedule(...events: Event[]): void {
    this.events.push(...events);
    this.events.sort((a, b) => b.time - a.time);
  }

  run(shop: Shop): void {
    for (let e = this.events.pop(); e; e = this.events.pop()) {
      this.schedule(...e.happen(shop));
    }
  }
}
