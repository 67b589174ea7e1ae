import assert from 'node:assert';
import { CUSTOMER_DONE, Event } from './Event';
import { EventQueue } from './EventQueue';
import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Trace } from './Trace';

export class Server {
  private current: Customer | undefined;
  private next: Customer | undefined;

  constructor(private readonly queue: EventQueue, private readonly stats: Statistics) {}

  isFull(): boolean {
    return this.current !== undefined && this.next !== undefined;
  }

  take(customer: Customer, time: number): void {
    assert(!this.isFull());
    if (this.current) {
      this.next = customer;
      Trace.printStep(time, customer.id, 'waits');
    } else {
      this.current = customer;
      this.stats.recordServed(customer.waitedUntil(time));
      Trace.printStep(time, customer.id, 'served');
      this.queue.add(new Event(time + 1, CUSTOMER_DONE));
    }
  }

  finish(time: number): void {
    Trace.printStep(time, this.current!.id, 'done');
    const next = this.next;
    this.current = undefined;
    this.next = undefined;
    if (next) {
      this.take(next, time);
    }
  }
}
