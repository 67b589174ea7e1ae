import { Counter } from './Counter';
import { Customer } from './Customer';

export class Simulator {
  private jobs: { time: number; job: () => void }[] = [];
  private customers: Customer[] = [];
  private counter = new Counter();

  public at(time: number, job: () => void): void {
    this.jobs.push({ time, job });
  }

  public expect(time: number): void {
    const customer = new Customer(time, this);
    this.customers.push(customer);
    this.at(time, () => customer.enter(this.counter));
  }

  public run(): void {
    while (this.jobs.length > 0) {
      this.jobs.sort((p, q) => p.time - q.time);
      this.jobs.shift()!.job();
    }
  }

  public result(): string {
    let total = 0;
    let served = 0;
    for (const c of this.customers) {
      const w = c.getWait();
      if (w !== null) {
        total += w;
        served++;
      }
    }
    return `${(total / (served || 1)).toFixed(3)} ${served} ${this.customers.length - served}`;
  }
}
