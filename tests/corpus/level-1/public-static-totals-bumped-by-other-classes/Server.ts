import { Customer } from './Customer';
import { Event } from './Event';

export class Server {
  private busy = false;
  private waiting?: Customer;

  public handle(event: Event): Event[] {
    if (event.customer === undefined) {
      const next = this.waiting;
      this.busy = false;
      this.waiting = undefined;
      return next ? [this.serve(next, event.time)] : [];
    }
    if (!this.busy) {
      return [this.serve(event.customer, event.time)];
    }
    if (this.waiting) {
      event.customer.leave();
    } else {
      this.waiting = event.customer;
    }
    return [];
  }

  private serve(customer: Customer, now: number): Event {
    this.busy = true;
    customer.beServed(now);
    return new Event(now + 1.0);
  }
}
