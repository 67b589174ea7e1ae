export class Customer {
  private static next = 1;
  readonly id = Customer.next++;
  constructor(private readonly arrived: number) {}
  waitedUntil(t: number): number { return t - this.arrived; }
}
