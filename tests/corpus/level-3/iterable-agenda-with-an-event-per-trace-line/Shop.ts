import assert from 'node:assert';
import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Event, Served, Waits, Leaves } from './Event';

export class Shop {
  private busy = false;
  private readonly seated: Customer[] = [];

  constructor(private readonly stats: Statistics) {}

  route(customer: Customer, time: number): Event {
    if (!this.busy) {
      return new Served(time, customer);
    }
    return this.seated.length === 0 ? new Waits(time, customer) : new Leaves(time, customer);
  }

  release(time: number): Event | null {
    this.busy = false;
    const customer = this.seated.shift();
    return customer ? new Served(time, customer) : null;
  }

  serveCustomer(customer: Customer, time: number): number {
    assert(!this.busy);
    this.busy = true;
    this.stats.recordServed(customer.waitedUntil(time));
    return time + 1.0;
  }

  makeCustomerWait(customer: Customer): void {
    this.seated.push(customer);
  }

  customerLeaves(): void {
    this.stats.recordLost();
  }
}
