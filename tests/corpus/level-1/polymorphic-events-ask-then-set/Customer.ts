export class Customer {
  private static count = 0;
  private id = ++Customer.count;

  constructor(private arrivalTime: number) {}

  getId(): number { return this.id; }
  getArrivalTime(): number { return this.arrivalTime; }
}
