import { printStep } from './trace';

export class Customer {
  private static count = 0;
  private readonly id = ++Customer.count;
  constructor(private readonly at: number) {}
  log(t: number, what: string): void { printStep(t, this.id, what); }
  waitUntil(t: number): number { return t - this.at; }
}
