import { Totals } from './Totals';
import { Step, Event } from './Event';

export class Shop {
  private constructor(
    private readonly busy: boolean,
    private readonly seated: number | null,
    readonly totals: Totals,
  ) {}

  static empty(): Shop { return new Shop(false, null, new Totals()); }

  withArrival(t: number): Step {
    return !this.busy ? this.serving(t, t)
      : this.seated === null ? [new Shop(true, t, this.totals), []]
      : [new Shop(true, this.seated, this.totals.plusLost()), []];
  }

  withDone(t: number): Step {
    return this.seated === null ? [new Shop(false, null, this.totals), []] : this.serving(this.seated, t);
  }

  private serving(since: number, t: number): Step {
    return [new Shop(true, null, this.totals.plusServed(t - since)), [Event.done(t + 1)]];
  }
}
