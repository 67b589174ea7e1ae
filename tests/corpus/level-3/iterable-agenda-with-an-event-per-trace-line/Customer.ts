export class Customer {
  private static lastCustomerId = 0;
  public readonly id = ++Customer.lastCustomerId;

  public constructor(private readonly arrivalTime: number) {}

  public waitedUntil(time: number): number {
    return time - this.arrivalTime;
  }
}
