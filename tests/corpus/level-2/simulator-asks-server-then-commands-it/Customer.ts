export class Customer {
  private static nextId = 1;
  private readonly id = Customer.nextId++;

  constructor(private readonly arrivalTime: number) {}

  waitingTime(now: number): number { return now - this.arrivalTime; }

  say(now: number, what: string): void {
    console.log(`${now.toFixed(3).padStart(6)} ${this.id} ${what}`);
  }
}
