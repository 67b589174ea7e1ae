import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { printStep } from './log';
import { Timeline } from './Timeline';
import { Station } from './Station';
import { Seat } from './Seat';

export class Counter implements Station {
  private customerBeingServed = false;

  constructor(
    private readonly seat: Seat,
    private readonly timeline: Timeline,
    private readonly stats: Statistics,
  ) {}

  enter(time: number): void {
    const customer = new Customer(time);
    printStep(time, customer.id, 'arrives');
    this.receive(customer, time);
  }

  receive(customer: Customer, time: number): void {
    if (this.customerBeingServed) {
      this.seat.receive(customer, time);
      return;
    }
    this.customerBeingServed = true;
    this.stats.recordServed(customer.waitedUntil(time));
    printStep(time, customer.id, 'served');
    const end = time + 1.0;
    this.timeline.at(end, () => {
      printStep(end, customer.id, 'done');
      this.customerBeingServed = false;
      this.seat.sendTo(this, end);
    });
  }
}
