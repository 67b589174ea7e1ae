export class Customer {
  constructor(private id: number, private arrival: number) {}

  waited(now: number): number {
    return now - this.arrival;
  }

  say(now: number, action: string): void {
    console.log(`${now.toFixed(3).padStart(6)} ${this.id} ${action}`);
  }
}
