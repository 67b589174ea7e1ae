import { Event } from './Event';
import { Totals } from './Totals';

export class Shop {
  constructor(private readonly inside: readonly number[] = [], readonly totals = new Totals()) {}
  on(e: Event): [Shop, Event[]] {
    const end: Event = { kind: 'done', time: e.time + 1 };
    if (e.kind === 'done') {
      const rest = this.inside.slice(1);
      return rest.length === 0
        ? [new Shop(rest, this.totals), []]
        : [new Shop(rest, this.totals.plusServed(e.time - rest[0])), [end]];
    }
    if (this.inside.length === 0) return [new Shop([e.time], this.totals.plusServed(0)), [end]];
    if (this.inside.length === 1) return [new Shop([...this.inside, e.time], this.totals), []];
    return [new Shop(this.inside, this.totals.plusLost()), []];
  }
}
