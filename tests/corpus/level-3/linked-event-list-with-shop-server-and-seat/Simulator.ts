import { CUSTOMER_ARRIVE } from './Constants';
import { Event } from './Event';
import { EventList } from './EventList';
import { Shop } from './Shop';

export class Simulator {
  private readonly events = new EventList();

  addArrival(time: number): void {
    this.events.insert(new Event(time, CUSTOMER_ARRIVE));
  }

  run(shop: Shop): void {
    let event: Event | null;
    while ((event = this.events.poll()) !== null) {
      const next = shop.simulateEvent(event);
      if (next !== null) {
        this.events.insert(next);
      }
    }
  }
}
