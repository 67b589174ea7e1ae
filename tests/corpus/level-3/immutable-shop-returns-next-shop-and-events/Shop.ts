import { Event } from './Event';
import { Stats } from './Stats';

export class Shop {
  constructor(private readonly inside: readonly number[] = [], readonly stats = new Stats()) {}
  apply(e: Event): [Shop, Event[]] { return e.kind === 'arrive' ? this.arrive(e.time) : this.done(e.time); }
  private arrive(t: number): [Shop, Event[]] {
    if (this.inside.length === 0) return [new Shop([t], this.stats.serve(0)), [new Event(t + 1, 'done')]];
    if (this.inside.length === 1) return [new Shop([...this.inside, t], this.stats), []];
    return [new Shop(this.inside, this.stats.lose()), []];
  }
  private done(t: number): [Shop, Event[]] {
    const rest = this.inside.slice(1);
    return rest.length ? [new Shop(rest, this.stats.serve(t - rest[0])), [new Event(t + 1, 'done')]] : [new Shop([], this.stats), []];
  }
}
