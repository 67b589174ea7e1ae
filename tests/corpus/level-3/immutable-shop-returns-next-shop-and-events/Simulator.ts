import { Stats } from './Stats';
import { Shop } from './Shop';
import { PQ } from './PQ';

export class Simulator {
  constructor(private readonly initial: PQ) {}
  run(): Stats {
    let pq = this.initial;
    let shop = new Shop();
    while (!pq.isEmpty()) {
      const [e, rest] = pq.poll();
      const [next, more] = shop.apply(e);
      shop = next;
      pq = more.reduce((q, x) => q.add(x), rest);
    }
    return shop.stats;
  }
}
