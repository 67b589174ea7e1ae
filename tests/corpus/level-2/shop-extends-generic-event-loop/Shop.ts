import { EventType, Event } from './Event';
import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Simulator } from './Simulator';

export class Shop extends Simulator {
  private serving: Customer | null = null;
  private waiting: Customer | null = null;

  constructor(private readonly stats: Statistics) {
    super();
  }

  protected override simulateEvent({ time, eventType }: Event): void {
    if (eventType === EventType.Done) {
      this.printStep(time, this.serving!.id, 'done');
      this.serving = null;
      if (this.waiting) {
        this.serveCustomer(this.waiting, time);
        this.waiting = null;
      }
      return;
    }
    const customer = new Customer(time);
    this.printStep(time, customer.id, 'arrives');
    if (!this.serving) {
      this.serveCustomer(customer, time);
    } else if (!this.waiting) {
      this.waiting = customer;
      this.printStep(time, customer.id, 'waits');
    } else {
      this.stats.recordLost();
      this.printStep(time, customer.id, 'leaves');
    }
  }

  private serveCustomer(customer: Customer, time: number): void {
    this.serving = customer;
    this.stats.recordServed(customer.waitedUntil(time));
    this.printStep(time, customer.id, 'served');
    this.schedule(new Event(time + 1, EventType.Done));
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
