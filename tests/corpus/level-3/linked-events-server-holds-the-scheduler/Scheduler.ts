import { Event } from './Event';
import { EventNode } from './EventNode';

export class Scheduler {
  private head: EventNode | null = null;

  add(event: Event): void {
    this.head = this.head === null ? new EventNode(event) : this.head.insert(event);
  }

  start(): void {
    while (this.head !== null) {
      const event = this.head.getEvent();
      this.head = this.head.getNext();
      event.fire();
    }
  }
}
