export class Customer {
  private static counter: number = 0;
  private readonly id: number;
  constructor(private readonly arrivalTime: number) { this.id = ++Customer.counter; }
  public getArrivalTime(): number { return this.arrivalTime; }
  public toString(): string { return String(this.id); }
}
