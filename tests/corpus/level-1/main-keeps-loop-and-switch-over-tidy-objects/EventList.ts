import assert from 'node:assert';
import { Event } from './Event';

export class EventList {
  private events: Event[] = [];
  add(e: Event): void {
    const i = this.events.findIndex(x => x.time > e.time);
    this.events.splice(i < 0 ? this.events.length : i, 0, e);
  }
  hasNext(): boolean { return this.events.length > 0; }
  next(): Event { assert(this.hasNext()); return this.events.shift()!; }
}
