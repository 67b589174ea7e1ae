import { Fate, Customer } from './Customer';

export class Report {
  constructor(private readonly customers: readonly Customer[]) {}

  public toString(): string {
    const served = this.customers.filter((c) => c.getFate() === Fate.Served);
    const lost = this.customers.filter((c) => c.getFate() === Fate.Left);
    let total = 0;
    served.forEach((c) => { total += c.getWait(); });
    return `${(served.length ? total / served.length : 0).toFixed(3)} ${served.length} ${lost.length}`;
  }
}
