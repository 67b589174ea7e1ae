import { Event } from './Event';
import { EventNode } from './EventNode';

export class EventList {
  private head: EventNode | null = null;

  insert(event: Event): void {
    const node = new EventNode(event);
    if (this.head === null || event.time < this.head.event.time) {
      node.next = this.head;
      this.head = node;
      return;
    }
    let before = this.head;
    while (before.next !== null && before.next.event.time <= event.time) {
      before = before.next;
    }
    node.next = before.next;
    before.next = node;
  }

  poll(): Event | null {
    if (this.head === null) {
      return null;
    }
    const event = this.head.event;
    this.head = this.head.next;
    return event;
  }
}
