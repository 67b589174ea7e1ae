export class Customer {
  constructor(public id: number, public arrival: number) {}

  waitedUntil(now: number): number {
    return now - this.arrival;
  }
}
