import { EventQueue } from './EventQueue';
import { Shop } from './Shop';

export class Simulator {
  constructor(private readonly queue: EventQueue, private readonly shop: Shop) {}

  run(): void {
    while (!this.queue.isEmpty()) {
      this.shop.simulateEvent(this.queue.getNextEarliestEvent());
    }
  }
}
