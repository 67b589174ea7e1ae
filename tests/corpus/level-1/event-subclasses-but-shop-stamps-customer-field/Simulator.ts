import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];
  schedule(...es: Event[]): void { this.events = [...this.events, ...es].sort((a, b) => a.time - b.time); }
  run(shop: Shop): void {
    for (let e = this.events.shift(); e; e = this.events.shift()) this.schedule(...e.happen(shop));
  }
}
