export class Totals {
  constructor(private readonly wait = 0, private readonly served = 0, private readonly lost = 0) {}

  plusServed(wait: number): Totals { return new Totals(this.wait + wait, this.served + 1, this.lost); }

  plusLost(): Totals { return new Totals(this.wait, this.served, this.lost + 1); }

  toString(): string {
    return `${(this.served === 0 ? 0 : this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
