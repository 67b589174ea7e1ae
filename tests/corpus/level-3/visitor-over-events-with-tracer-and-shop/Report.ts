import { Shop } from './Shop';

export class Report {
  constructor(private readonly shop: Shop) {}

  toString(): string {
    const waits = this.shop.getWaits();
    const averageWait = waits.length === 0 ? 0 : waits.reduce((a, b) => a + b, 0) / waits.length;
    return `${averageWait.toFixed(3)} ${waits.length} ${this.shop.countLost()}`;
  }
}
