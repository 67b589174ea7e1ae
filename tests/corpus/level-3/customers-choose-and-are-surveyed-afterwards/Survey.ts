import { Customer } from './Customer';

/** Asks everybody how it went. */
export class Survey {
  public static of(customers: Customer[]): string {
    const served = customers.filter((c) => c.wasServed());
    let total = 0;
    served.forEach((c) => (total += c.getWait()));
    const average = served.length > 0 ? total / served.length : 0;
    return `${average.toFixed(3)} ${served.length} ${customers.length - served.length}`;
  }
}
