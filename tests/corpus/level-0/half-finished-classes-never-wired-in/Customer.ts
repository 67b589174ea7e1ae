export class Customer {
  constructor(private readonly id: number, private readonly arrival: number) {}

  public waitedUntil(time: number): number {
    return time - this.arrival;
  }

  public toString(): string {
    return String(this.id);
  }
}
