import { Customer } from './Customer';
import { Server } from './Server';
import { Diary } from './Diary';

export class Day {
  private readonly diary = new Diary();
  private readonly server = new Server(this.diary);
  private readonly customers: Customer[] = [];

  expect(time: number): void {
    const customer = new Customer(time);
    this.customers.push(customer);
    this.diary.write({ time, run: () => customer.enter(this.server) });
  }

  simulate(): void { this.diary.workThrough(); }

  summary(): string {
    const served = this.customers.filter((c) => !c.lost);
    const total = served.map((c) => c.wait).reduce((a, b) => a + b, 0);
    const mean = served.length ? total / served.length : 0;
    return `${mean.toFixed(3)} ${served.length} ${this.customers.length - served.length}`;
  }
}
