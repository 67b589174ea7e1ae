export class Customer {
  private static last = 0;
  private readonly id = ++Customer.last;

  constructor(private readonly arrival: number) {}

  waitAt(t: number): number { return t - this.arrival; }
  toString(): string { return String(this.id); }
}
