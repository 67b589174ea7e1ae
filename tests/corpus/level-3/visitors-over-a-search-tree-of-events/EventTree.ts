import { Event } from './Event';

/** Binary search tree by time. An empty tree has no event. Not balanced. */
export class EventTree {
  private event?: Event;
  private left?: EventTree;
  private right?: EventTree;

  isEmpty(): boolean {
    return this.event === undefined;
  }

  insert(event: Event): void {
    if (this.event === undefined) this.event = event;
    else if (event.time < this.event.time) (this.left ??= new EventTree()).insert(event);
    else (this.right ??= new EventTree()).insert(event);
  }

  removeMin(): Event {
    if (this.left && !this.left.isEmpty()) return this.left.removeMin();
    const min = this.event!;
    const right = this.right;
    this.event = right?.event;
    this.left = right?.left;
    this.right = right?.right;
    return min;
  }
}
