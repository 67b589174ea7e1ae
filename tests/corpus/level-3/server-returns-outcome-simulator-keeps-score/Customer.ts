export class Customer {
  private static counter = 0;
  readonly id: number;

  constructor(readonly arrivedAt: number) {
    Customer.counter += 1;
    this.id = Customer.counter;
  }
}
