/** A customer of the shop. */
export class Customer {
  constructor(private id: number, private arrival: number) {}

  getId(): number { return this.id; }

  waitedUntil(time: number): number { return time - this.arrival; }
}
