import type { Server } from './Server';

export class Event {
  constructor(readonly time: number, readonly server: Server | null) {}
}

/** Singly linked list kept in time order (from my data structures class). */
export class EventList {
  private first: Link | null = null;

  add(event: Event): void {
    if (this.first === null) this.first = new Link(event, null);
    else this.first = this.first.insert(event);
  }

  take(): Event | null {
    if (this.first === null) return null;
    const event = this.first.event;
    this.first = this.first.getNext();
    return event;
  }
}

class Link {
  constructor(readonly event: Event, private next: Link | null) {}

  getNext(): Link | null {
    return this.next;
  }

  /** Returns the new head. */
  insert(event: Event): Link {
    if (event.time < this.event.time) return new Link(event, this);
    let at: Link = this;
    while (at.next !== null && at.next.event.time <= event.time) {
      at = at.next;
    }
    at.next = new Link(event, at.next);
    return this;
  }
}
