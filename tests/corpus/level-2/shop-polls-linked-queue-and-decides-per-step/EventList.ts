import { EventNode } from './EventNode';

export class EventList {
  private head: EventNode | null = null;
  insert(time: number, isDone: boolean): void {
    const n = new EventNode(time, isDone);
    if (!this.head || time < this.head.time) { n.next = this.head; this.head = n; return; }
    let p = this.head;
    while (p.next && p.next.time <= time) p = p.next;
    n.next = p.next;
    p.next = n;
  }
  removeFirst(): EventNode | null { const n = this.head; if (n) this.head = n.next; return n; }
}
