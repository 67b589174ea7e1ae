import { Server } from './Server';
import { Shop } from './Shop';

export class Event {
  constructor(readonly time: number, private readonly server: Server | null) {}
  deliver(shop: Shop): void {
    if (this.server === null) shop.arrive(this.time); else shop.done(this.time, this.server);
  }
}
