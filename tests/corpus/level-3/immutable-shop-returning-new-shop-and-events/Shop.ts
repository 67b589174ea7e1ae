import { Event } from './Event';
import { Totals } from './Totals';

type Step = readonly [Shop, readonly Event[]];

/** Never changes: every event gives a new shop. */
export class Shop {
  private constructor(
    private readonly busy: boolean,
    private readonly waitingSince: number | null,
    readonly totals: Totals,
  ) {}

  static empty(): Shop {
    return new Shop(false, null, Totals.ZERO);
  }

  after(event: Event): Step {
    switch (event.tag) {
      case 'arrival':
        if (!this.busy) return this.serving(event.time, event.time);
        return this.waitingSince === null
          ? [new Shop(true, event.time, this.totals), []]
          : [new Shop(true, this.waitingSince, this.totals.withLost()), []];
      case 'done':
        return this.waitingSince === null
          ? [new Shop(false, null, this.totals), []]
          : this.serving(this.waitingSince, event.time);
    }
  }

  private serving(arrived: number, now: number): Step {
    return [new Shop(true, null, this.totals.withServed(now - arrived)), [{ tag: 'done', time: now + 1 }]];
  }
}
