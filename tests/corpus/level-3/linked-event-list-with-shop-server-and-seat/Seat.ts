import assert from 'node:assert';
import { Customer } from './Customer';
import { printStep } from './log';

export class Seat {
  private customer: Customer | null = null;

  isTaken(): boolean {
    return this.customer !== null;
  }

  sit(customer: Customer, time: number): void {
    this.customer = customer;
    printStep(time, customer.id, 'waits');
  }

  standUp(): Customer {
    const customer = this.customer;
    assert(customer !== null);
    this.customer = null;
    return customer;
  }
}
