import { Shop } from './Shop';

export class Simulator {
  constructor(private shop: Shop) {}

  run(): void {
    while (this.shop.isOpen()) {
      const e = this.shop.takeNext();
      if (e.isArrival()) this.shop.arrive(e.getTime());
      else this.shop.finish(e.getTime());
    }
  }
}
