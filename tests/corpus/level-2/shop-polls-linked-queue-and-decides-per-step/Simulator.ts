import { Shop } from './Shop';

export class Simulator {
  constructor(private shop: Shop) {}
  run(): number {
    let steps = 0;
    while (this.shop.step()) steps++;
    return steps;
  }
}
