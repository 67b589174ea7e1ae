import assert from 'node:assert';
import { Customer } from './Customer';

export class Server {
  private current?: Customer;
  private queue: Customer[] = [];

  isIdle(): boolean { return this.current === undefined; }
  hasWaiting(): boolean { return this.queue.length > 0; }

  serve(c: Customer, now: number): number {
    assert(this.isIdle(), 'server is busy');
    this.current = c;
    c.say(now, 'served');
    return now + 1;
  }

  seat(c: Customer, now: number): void {
    if (this.hasWaiting()) throw new Error('seat is taken');
    this.queue.push(c);
    c.say(now, 'waits');
  }

  finish(now: number): void {
    this.current?.say(now, 'done');
    this.current = undefined;
  }

  callNext(): Customer { return this.queue.shift()!; }
}
