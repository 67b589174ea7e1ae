export class Customer {
  private start: number | null = null;

  constructor(private readonly arrival: number) {}

  static byArrival(a: Customer, b: Customer): number {
    return a.arrival - b.arrival;
  }

  arrivesAfter(time: number): boolean {
    return this.arrival > time;
  }

  /** Takes the first moment that suits both sides. */
  book(earliest: number): number {
    this.start = Math.max(earliest, this.arrival);
    return this.start;
  }

  wasServed(): boolean {
    return this.start !== null;
  }

  wait(): number {
    return this.start === null ? 0 : this.start - this.arrival;
  }
}
