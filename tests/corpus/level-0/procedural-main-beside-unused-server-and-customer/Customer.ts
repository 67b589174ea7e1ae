/** A customer of the shop. */
export class Customer {
  constructor(private readonly arrival: number) {}

  public waitedUntil(now: number): number {
    return now - this.arrival;
  }
}
