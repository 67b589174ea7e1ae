export class Customer {
  private static lastCustomerId = 0;
  readonly id = ++Customer.lastCustomerId;
  servedAt = NaN;
  constructor(private readonly arrivedAt: number) {}
  waitingTime(): number { return this.servedAt - this.arrivedAt; }
}
