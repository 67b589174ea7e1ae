import assert from 'node:assert';
import { Event } from './Event';

export class EventQueue {
  /** The events still to come. They are not in time order. */
  private readonly events: Event[] = [];

  public add(event: Event): void {
    this.events.push(event);
  }

  public isEmpty(): boolean {
    return this.events.length === 0;
  }

  public getNextEarliestEvent(): Event {
    assert(this.events.length > 0);
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
