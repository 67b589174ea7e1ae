import assert from 'node:assert';
import { Step, Event } from './Event';
import { Totals } from './Totals';

export class Shop {
  constructor(
    readonly totals = new Totals(),
    private readonly busy = false,
    private readonly timeStartedWaiting?: number,
  ) {}

  arrive(time: number): Step {
    if (!this.busy) {
      return this.serveCustomer(time, time);
    }
    return this.timeStartedWaiting === undefined
      ? [new Shop(this.totals, true, time), []]
      : [new Shop(this.totals.lost(), true, this.timeStartedWaiting), []];
  }

  done(time: number): Step {
    assert(this.busy);
    return this.timeStartedWaiting === undefined
      ? [new Shop(this.totals), []]
      : this.serveCustomer(time, this.timeStartedWaiting);
  }

  private serveCustomer(time: number, arrived: number): Step {
    return [new Shop(this.totals.served(time - arrived), true), [Event.done(time + 1)]];
  }
}
