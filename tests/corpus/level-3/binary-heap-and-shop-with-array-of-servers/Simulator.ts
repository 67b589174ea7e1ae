import { PriorityQueue } from './PriorityQueue';
import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private pq = new PriorityQueue<Event>((a, b) => a.time - b.time);
  constructor(private shop: Shop) {}
  schedule(e: Event): void { this.pq.offer(e); }
  run(): void {
    while (!this.pq.isEmpty()) {
      const next = this.pq.poll().deliverTo(this.shop);
      if (next) { this.pq.offer(next); }
    }
  }
  report(): string {
    const w = this.shop.getWaits();
    return `${(w.length ? w.reduce((a, b) => a + b, 0) / w.length : 0).toFixed(3)} ${w.length} ${this.shop.getLost()}`;
  }
}
