import { Shop } from './Shop';

export class Runner {
  private steps = 0;
  constructor(private shop: Shop) {}
  go(): void {
    while (this.shop.isOpen()) {
      if (++this.steps > 10000) throw new Error('infinite loop?');
      this.shop.getNextEarliestEvent().applyTo(this.shop);
    }
  }
}
