/** A customer of the shop. */
export class Customer {
  constructor(private readonly arrivalTime: number) {}

  waitedUntil(time: number): number {
    return time - this.arrivalTime;
  }
}
