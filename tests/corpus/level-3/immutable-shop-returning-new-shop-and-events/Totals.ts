export class Totals {
  static readonly ZERO = new Totals(0, 0, 0);

  private constructor(
    private readonly wait: number,
    private readonly served: number,
    private readonly lost: number,
  ) {}

  withServed(wait: number): Totals {
    return new Totals(this.wait + wait, this.served + 1, this.lost);
  }

  withLost(): Totals {
    return new Totals(this.wait, this.served, this.lost + 1);
  }

  show(): string {
    return `${(this.served > 0 ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
