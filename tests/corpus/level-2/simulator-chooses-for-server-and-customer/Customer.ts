export class Customer {
  private static nextId = 1;
  private readonly id = Customer.nextId++;

  constructor(private readonly arrivedAt: number) {}

  public waitUntil(now: number): number {
    return now - this.arrivedAt;
  }

  public trace(now: number, verb: string): void {
    console.log(`${now.toFixed(3).padStart(6)} ${this.id} ${verb}`);
  }
}
