import { Customer } from './Customer';

export class Report {
  constructor(private readonly customers: readonly Customer[]) {}

  print(): void {
    let total = 0, served = 0, lost = 0;
    for (const c of this.customers) {
      if (c.hasLeft()) {
        lost++;
      } else {
        served++;
        total += c.getDelay();
      }
    }
    console.log('%s %d %d', (served ? total / served : 0).toFixed(3), served, lost);
  }
}
