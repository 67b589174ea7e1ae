import { CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { printStep } from './log';
import { Server } from './Server';
import { Seat } from './Seat';

export class Shop {
  private readonly server = new Server();
  private readonly seat = new Seat();

  constructor(private readonly stats: Statistics) {}

  simulateEvent(event: Event): Event | null {
    const time = event.time;
    if (event.eventType === CUSTOMER_DONE) {
      this.server.finish(time);
      return this.seat.isTaken() ? this.serveCustomer(this.seat.standUp(), time) : null;
    }
    const customer = new Customer(time);
    printStep(time, customer.id, 'arrives');
    if (this.server.isIdle()) {
      return this.serveCustomer(customer, time);
    } else if (!this.seat.isTaken()) {
      this.seat.sit(customer, time);
    } else {
      this.stats.recordLost();
      printStep(time, customer.id, 'leaves');
    }
    return null;
  }

  private serveCustomer(customer: Customer, time: number): Event {
    this.stats.recordServed(customer.waitedUntil(time));
    return this.server.serve(customer, time);
  }
}
