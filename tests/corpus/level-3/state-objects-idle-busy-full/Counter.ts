import { CUSTOMER_DONE, Event } from './Event';
import { EventQueue } from './EventQueue';
import { Statistics } from './Statistics';

export class Counter {
  constructor(private readonly queue: EventQueue, private readonly stats: Statistics) {}

  serveCustomer(time: number, arrived: number): void {
    this.stats.recordServed(time - arrived);
    this.queue.add(new Event(time + 1.0, CUSTOMER_DONE));
  }

  customerLeaves(): void {
    this.stats.recordLost();
  }
}
