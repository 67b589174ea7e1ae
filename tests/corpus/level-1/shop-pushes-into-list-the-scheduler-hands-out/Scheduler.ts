import { Event } from './Event';
import { Shop } from './Shop';

export class Scheduler {
  private readonly pending: Event[] = [];

  getPending(): Event[] {
    return this.pending;
  }

  addArrival(time: number): void {
    this.pending.push(new Event(time, 'arrive'));
  }

  run(shop: Shop): void {
    while (this.pending.length > 0) {
      this.pending.sort((a, b) => a.getTime() - b.getTime());
      shop.handle(this.pending.shift()!);
    }
  }
}
