export class Customer {
  private static count = 0;
  private id = ++Customer.count;

  constructor(private arrival: number) {}

  waitTime(now: number): number {
    return now - this.arrival;
  }

  say(now: number, what: string): void {
    console.log(now.toFixed(3).padStart(6) + " " + this.id + " " + what);
  }
}
