import assert from 'node:assert';
import { CUSTOMER_DONE, NOBODY } from './Constants';
import { Event } from './Event';
import { Customer } from './Customer';
import { printStep } from './log';

export class Server {
  private customer: Customer | null = null;

  isIdle(): boolean {
    return this.customer === null;
  }

  serve(customer: Customer, time: number): Event {
    assert(this.isIdle());
    this.customer = customer;
    printStep(time, customer.id, 'served');
    return new Event(time + 1, CUSTOMER_DONE);
  }

  finish(time: number): void {
    printStep(time, this.customer?.id ?? NOBODY, 'done');
    this.customer = null;
  }
}
