import { PQ } from './PQ';
import { Totals } from './Totals';
import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private readonly initial: PQ<Event>;

  constructor(times: readonly number[]) {
    this.initial = times.reduce((q, t) => q.add(Event.arrival(t)), new PQ<Event>((a, b) => a.time - b.time));
  }

  run(): Totals {
    let queue = this.initial;
    let shop = Shop.empty();
    while (!queue.isEmpty()) {
      const [event, rest] = queue.poll();
      const [nextShop, created] = event.on(shop);
      shop = nextShop;
      queue = created.reduce((q, e) => q.add(e), rest);
    }
    return shop.totals;
  }
}
