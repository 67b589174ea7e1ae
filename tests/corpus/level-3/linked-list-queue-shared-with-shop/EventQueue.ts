import assert from 'node:assert';
import { Link } from './Link';
import { Event } from './Event';

export class EventQueue {
  private head: Link | null = null;
  private numOfEvents = 0;
  add(e: Event): void {
    const link = new Link(e);
    let prev: Link | null = null;
    let cur = this.head;
    while (cur !== null && cur.event.time <= e.time) { prev = cur; cur = cur.next; }
    link.next = cur;
    if (prev === null) this.head = link; else prev.next = link;
    this.numOfEvents++;
  }
  size(): number { return this.numOfEvents; }
  remove(): Event {
    assert(this.head !== null);
    const e = this.head.event;
    this.head = this.head.next;
    this.numOfEvents--;
    return e;
  }
}
