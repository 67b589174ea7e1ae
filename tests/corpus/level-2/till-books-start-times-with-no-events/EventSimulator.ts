import { Customer } from './Customer';
import { Till } from './Till';

export class EventSimulator {
  private customers: Customer[] = [];
  private till = new Till();

  schedule(time: number): void {
    this.customers.push(new Customer(time));
  }

  run(): void {
    this.customers.sort(Customer.byArrival).forEach(c => this.till.offer(c));
  }

  result(): string {
    const ok = this.customers.filter(c => c.wasServed());
    const total = ok.reduce((sum, c) => sum + c.wait(), 0);
    return `${(total / (ok.length || 1)).toFixed(3)} ${ok.length} ${this.customers.length - ok.length}`;
  }
}
