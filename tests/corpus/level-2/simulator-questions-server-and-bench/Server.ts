import assert from 'node:assert';
import { Customer } from './Customer';

export class Server {
  private customer: Customer | null = null;

  isIdle(): boolean {
    return this.customer === null;
  }

  begin(customer: Customer, now: number): number {
    assert(this.isIdle());
    this.customer = customer;
    customer.say(now, 'served');
    return now + 1.0;
  }

  end(now: number): void {
    this.customer?.say(now, 'done');
    this.customer = null;
  }
}
