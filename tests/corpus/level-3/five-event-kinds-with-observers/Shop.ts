import { Customer } from './Customer';
import { Event } from './Event';
import { Serve } from './Serve';

export class Shop {
  private present: Customer[] = [];
  route(c: Customer): Event {
    if (this.present.length === 2) return new Event(c.arrivalTime, c, 'leaves');
    this.present.push(c);
    return this.present.length === 1 ? new Serve(c.arrivalTime, c) : new Event(c.arrivalTime, c, 'waits');
  }
  release(t: number): Event | undefined {
    this.present.shift();
    return this.present.length > 0 ? new Serve(t, this.present[0]) : undefined;
  }
}
