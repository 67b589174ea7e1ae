import type { Customer } from './Customer';

export class Server {
  private customers: Customer[] = [];

  public peopleAhead(): number {
    return this.customers.length;
  }

  public join(customer: Customer): void {
    this.customers.push(customer);
  }

  public callNext(time: number): void {
    this.customers.shift();
    if (this.customers.length > 0) {
      this.customers[0].getServed(time);
    }
  }
}
