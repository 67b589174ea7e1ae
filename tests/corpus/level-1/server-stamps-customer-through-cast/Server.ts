import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Scheduler } from './Scheduler';

export class Server {
  private customerBeingServed = false;
  private waiting: Customer | null = null;

  constructor(private scheduler: Scheduler, private stats: Statistics) {}

  receive(customer: Customer, time: number): void {
    if (!this.customerBeingServed) {
      this.serveCustomer(customer, time);
    } else if (this.waiting === null) {
      this.waiting = customer;
    } else {
      this.stats.recordLost();
    }
  }

  private serveCustomer(customer: Customer, time: number): void {
    this.customerBeingServed = true;
    // tsc complained that this is private
    (customer as any).servedAt = time;
    this.stats.recordServed(customer.waitingTime());
    this.scheduler.at(time + 1, (end) => this.finish(end));
  }

  private finish(time: number): void {
    this.customerBeingServed = false;
    const next = this.waiting;
    this.waiting = null;
    if (next !== null) {
      this.serveCustomer(next, time);
    }
  }
}
