import assert from 'node:assert';
import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Scheduler } from './Event';
import { DoneEvent } from './DoneEvent';
import { BoundedQueue } from './BoundedQueue';

export class Server {
  private current: Customer | undefined;

  public constructor(
    private readonly line: BoundedQueue<Customer>,
    private readonly serviceTime: () => number,
    private readonly stats: Statistics,
  ) {}

  public isIdle(): boolean {
    return this.current === undefined;
  }

  public serve(customer: Customer, time: number, scheduler: Scheduler): void {
    assert(this.isIdle());
    this.current = customer;
    this.stats.recordServed(customer.waitedUntil(time));
    scheduler.schedule(new DoneEvent(time + this.serviceTime(), this));
  }

  public finish(time: number, scheduler: Scheduler): void {
    this.current = undefined;
    const next = this.line.poll();
    if (next !== undefined) {
      this.serve(next, time, scheduler);
    }
  }
}
