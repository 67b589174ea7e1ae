import assert from 'node:assert';
import { Event } from './Event';

export class EventList {
  private list: Event[] = [];
  add(e: Event): void {
    const i = this.list.findIndex(x => x.time > e.time);
    this.list.splice(i < 0 ? this.list.length : i, 0, e);
  }
  hasNext(): boolean { return this.list.length > 0; }
  next(): Event { assert(this.hasNext()); return this.list.shift()!; }
}
