export class Customer {
  constructor(private readonly id: number, private readonly came: number) {}

  waited(now: number): number {
    return now - this.came;
  }

  trace(now: number, verb: string): void {
    console.log(now.toFixed(3).padStart(6), this.id, verb);
  }
}
