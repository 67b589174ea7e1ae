import { Customer } from './Customer';
import { Shop } from './Shop';
import { Event } from './Event';

export class Simulator {
  private events: Event[] = [];
  private customers: Customer[] = [];
  private shop = new Shop();
  addCustomer(t: number): void {
    const c = new Customer(t, this.shop, this);
    this.customers.push(c);
    this.schedule(new Event(t, () => c.walkIn()));
  }
  schedule(e: Event): void { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  run(): void { while (this.events.length) this.events.shift()?.fire(); }
  report(): string {
    let served = 0;
    let lost = 0;
    let wait = 0;
    for (const c of this.customers) {
      if (c.wasServed()) { served++; wait += c.getWait(); } else { lost++; }
    }
    return `${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`;
  }
}
