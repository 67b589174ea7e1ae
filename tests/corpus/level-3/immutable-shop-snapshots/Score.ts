export class Score {
  constructor(
    private readonly wait: number,
    private readonly served: number,
    private readonly lost: number,
  ) {}

  plusServed(wait: number): Score {
    return new Score(this.wait + wait, this.served + 1, this.lost);
  }

  plusLost(): Score {
    return new Score(this.wait, this.served, this.lost + 1);
  }

  toString(): string {
    return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
