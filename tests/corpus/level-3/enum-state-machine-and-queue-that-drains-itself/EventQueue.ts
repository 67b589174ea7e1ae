import { EventType, Event } from './Event';
import { Shop } from './Shop';

export class EventQueue {
  private events: Event[] = [];

  createEvent(time: number, eventType: EventType): void {
    const event = new Event();
    event.setTime(time);
    event.setEventType(eventType);
    this.events.push(event);
  }

  drainInto(shop: Shop): void {
    while (this.events.length > 0) {
      shop.simulateEvent(this.getNextEarliestEvent(), this);
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].getTime() < this.events[earliest].getTime()) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
