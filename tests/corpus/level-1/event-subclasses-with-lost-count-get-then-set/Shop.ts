import assert from 'node:assert';
import { Event } from './Event';
import { DoneEvent } from './DoneEvent';
import { Customer } from './Customer';
import { Tally } from './Tally';

export class Shop {
  private current?: Customer;
  private waiting?: Customer;

  constructor(private readonly tally: Tally) {}

  arrive(customer: Customer, time: number): Event[] {
    this.printStep(time, customer.id, 'arrives');
    if (!this.current) {
      return this.serveCustomer(customer, time);
    }
    if (!this.waiting) {
      this.waiting = customer;
      this.printStep(time, customer.id, 'waits');
    } else {
      this.tally.lost = this.tally.lost + 1;
      this.printStep(time, customer.id, 'leaves');
    }
    return [];
  }

  done(time: number): Event[] {
    assert(this.current);
    this.printStep(time, this.current.id, 'done');
    const next = this.waiting;
    this.current = this.waiting = undefined;
    return next ? this.serveCustomer(next, time) : [];
  }

  private serveCustomer(customer: Customer, time: number): Event[] {
    this.current = customer;
    this.tally.addServed(customer.waitedUntil(time));
    this.printStep(time, customer.id, 'served');
    return [new DoneEvent(time + 1)];
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
