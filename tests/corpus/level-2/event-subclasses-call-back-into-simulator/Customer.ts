export class Customer {
  public constructor(private readonly arrival: number) {}

  public waitAt(now: number): number {
    return now - this.arrival;
  }
}
