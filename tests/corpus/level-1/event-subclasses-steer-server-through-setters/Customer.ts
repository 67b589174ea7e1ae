export class Customer {
  private static count = 0;
  private readonly id = ++Customer.count;

  constructor(private readonly arrival: number) {}

  getId(): number { return this.id; }
  getArrival(): number { return this.arrival; }
}
