import { Event } from './Event';

/** One link of a list that keeps itself in time order. */
export class EventNode {
  private next: EventNode | null = null;

  constructor(private readonly event: Event) {}

  getEvent(): Event { return this.event; }
  getNext(): EventNode | null { return this.next; }

  /** Returns the new front of the list. */
  insert(event: Event): EventNode {
    if (event.time < this.event.time) {
      const front = new EventNode(event);
      front.next = this;
      return front;
    }
    this.next = this.next === null ? new EventNode(event) : this.next.insert(event);
    return this;
  }
}
