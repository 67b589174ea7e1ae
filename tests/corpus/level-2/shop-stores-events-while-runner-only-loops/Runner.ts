import { Shop } from './Shop';

export class Runner {
  private steps = 0;
  run(shop: Shop): void {
    while (shop.isOpen()) {
      shop.step();
      if (++this.steps > 10000) { throw new Error('infinite loop??'); }
    }
  }
}
