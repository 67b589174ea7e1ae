import { Process } from './Environment';
import { Customer } from './Customer';
import { Statistics } from './Statistics';

export class Shop {
  private static readonly SERVICE_TIME = 1.0;
  private busy = false;
  private seat: Customer | undefined;

  constructor(private readonly stats: Statistics) {}

  *visit(time: number): Process {
    const customer = new Customer(time);
    this.printStep(time, customer.id, 'arrives');
    if (!this.busy) {
      yield* this.work(customer, time);
    } else if (this.seat === undefined) {
      this.seat = customer;
      this.printStep(time, customer.id, 'waits');
    } else {
      this.stats.recordLost();
      this.printStep(time, customer.id, 'leaves');
    }
  }

  private *work(first: Customer, start: number): Process {
    this.busy = true;
    let time = start;
    let customer: Customer | undefined = first;
    while (customer !== undefined) {
      this.stats.recordServed(customer.waitedUntil(time));
      this.printStep(time, customer.id, 'served');
      time += Shop.SERVICE_TIME;
      yield time;
      this.printStep(time, customer.id, 'done');
      customer = this.seat;
      this.seat = undefined;
    }
    this.busy = false;
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
