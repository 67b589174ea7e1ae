export class Score {
  static readonly ZERO = new Score(0, 0, 0);

  private constructor(
    private readonly wait: number,
    private readonly served: number,
    private readonly lost: number,
  ) {}

  withServed(wait: number): Score {
    return new Score(this.wait + wait, this.served + 1, this.lost);
  }

  withLost(): Score {
    return new Score(this.wait, this.served, this.lost + 1);
  }

  toString(): string {
    return `${(this.wait / Math.max(this.served, 1)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
