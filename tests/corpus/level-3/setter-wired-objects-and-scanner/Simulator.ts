import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];
  createEvent(time: number, eventType: number): void {
    const event = new Event();
    event.setTime(time);
    event.setEventType(eventType);
    this.events.push(event);
  }
  runSimulator(shop: Shop): void {
    do {
      this.events.sort((a, b) => a.getTime() - b.getTime());
      const e = this.events.shift();
      if (e === undefined) { return; }
      if (e.getEventType() == CUSTOMER_ARRIVE) { shop.arrive(e.getTime()); }
      if (e.getEventType() == CUSTOMER_DONE) { shop.done(e.getTime()); }
    } while (this.events.length > 0);
  }
}
