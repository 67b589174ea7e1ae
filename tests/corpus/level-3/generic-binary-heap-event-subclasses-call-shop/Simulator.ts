import { MinHeap } from './util/MinHeap';
import { Event } from './events/Event';
import { Shop } from './Shop';

export class Simulator {
  private readonly heap = new MinHeap<Event>();

  schedule(...events: Event[]): void {
    for (const e of events) this.heap.offer(e);
  }

  run(shop: Shop): void {
    while (!this.heap.isEmpty()) this.schedule(...this.heap.poll().simulate(shop));
  }
}
