import { Shop } from './Shop';

export class Report {
  constructor(private shop: Shop) {}
  print(): void {
    const waits = this.shop.getWaits();
    const sorted = [...waits].sort((a, b) => a - b);
    console.log('median wait ' + (sorted[sorted.length >> 1] ?? 0).toFixed(3));
    const avg = waits.reduce((a, b) => a + b, 0) / (waits.length || 1);
    console.log(`${avg.toFixed(3)} ${waits.length} ${this.shop.getLost()}`);
  }
}
