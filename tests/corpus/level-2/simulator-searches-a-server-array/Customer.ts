export class Customer {
  private static nextId = 1;
  readonly id = Customer.nextId++;

  constructor(readonly arrival: number) {}
}
