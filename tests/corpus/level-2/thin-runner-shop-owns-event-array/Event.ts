import { Shop } from './Shop';

export class Event {
  constructor(readonly time: number, private readonly arrival: boolean) {}
  applyTo(shop: Shop): void { if (this.arrival) shop.arrive(this.time); else shop.done(this.time); }
}
