import { Event } from './Event';

export class Agenda implements Iterable<Event> {
  private readonly events: Event[] = [];

  /** The newest goes first, so that a follow-up runs straight after its cause. */
  add(event: Event): void {
    this.events.unshift(event);
  }

  *[Symbol.iterator](): Iterator<Event> {
    while (this.events.length > 0) {
      yield this.getNextEarliestEvent();
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
