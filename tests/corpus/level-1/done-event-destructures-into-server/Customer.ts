export class Customer {
  public constructor(private readonly arrival: number) {}

  public waitUntil(now: number): number {
    return now - this.arrival;
  }
}
