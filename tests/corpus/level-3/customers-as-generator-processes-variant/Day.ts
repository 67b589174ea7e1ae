import { Environment } from './Environment';
import { Desk } from './Desk';
import { Customer } from './Customer';

export class Day {
  private readonly env = new Environment();
  private readonly desk = new Desk();
  private readonly customers: Customer[] = [];

  expect(time: number): void {
    const customer = new Customer(time, this.desk, this.env);
    this.customers.push(customer);
    this.env.spawn(customer.visit(), time);
  }

  simulate(): string {
    this.env.run();
    const waits = this.customers.flatMap((c) => (c.wait === null ? [] : [c.wait]));
    const mean = waits.reduce((a, b) => a + b, 0) / (waits.length || 1);
    return `${mean.toFixed(3)} ${waits.length} ${this.customers.length - waits.length}`;
  }
}
