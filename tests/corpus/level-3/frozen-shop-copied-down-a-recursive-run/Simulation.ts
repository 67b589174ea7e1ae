import { SortedList } from './SortedList';
import { Tick, Shop } from './Shop';

export class Simulation {
  constructor(
    private readonly shop: Shop = Shop.EMPTY,
    private readonly future: SortedList<Tick> | null = null,
  ) {}

  plus(ticks: Tick[]): Simulation {
    return new Simulation(this.shop, ticks.reduce((xs, t) => SortedList.insert(xs, t), this.future));
  }

  finish(): Shop {
    if (this.future === null) {
      return this.shop;
    }
    const [shop, more] = this.shop.after(this.future.head);
    return new Simulation(shop, this.future.tail).plus(more).finish();
  }
}
