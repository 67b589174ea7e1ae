export class Customer {
  private static nextId = 1;
  public readonly id = Customer.nextId++;

  constructor(public readonly arrivalTime: number) {}
}
