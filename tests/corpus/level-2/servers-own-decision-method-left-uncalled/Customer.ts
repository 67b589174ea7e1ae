export class Customer {
  public constructor(public readonly id: number, public readonly arrivalTime: number) {}
}
