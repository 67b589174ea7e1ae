import { EventQueue } from './EventQueue';
import { Shop } from './Shop';

export class Simulator {
  constructor(private queue: EventQueue, private shop: Shop) {}
  run(): void { while (this.queue.size() > 0) this.queue.remove().deliver(this.shop); }
}
