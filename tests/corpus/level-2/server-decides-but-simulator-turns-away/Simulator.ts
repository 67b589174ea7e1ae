import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';
import { EventQueue } from './EventQueue';
import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Trace } from './Trace';
import { Server } from './Server';

export class Simulator {
  private readonly queue = new EventQueue();
  private readonly stats = new Statistics();
  private readonly server = new Server(this.queue, this.stats);

  constructor(times: number[]) {
    times.forEach((time) => this.queue.add(new Event(time, CUSTOMER_ARRIVE)));
  }

  run(): string {
    while (!this.queue.isEmpty()) {
      const event = this.queue.getNextEarliestEvent();
      if (event.eventType === CUSTOMER_DONE) {
        this.server.finish(event.time);
        continue;
      }
      const customer = new Customer(event.time);
      Trace.printStep(event.time, customer.id, 'arrives');
      if (this.server.isFull()) {
        this.stats.recordLost();
        Trace.printStep(event.time, customer.id, 'leaves');
      } else {
        this.server.take(customer, event.time);
      }
    }
    return this.stats.toString();
  }
}
