export class Result {
  constructor(
    private readonly totalWait: number,
    private readonly served: number,
    private readonly lost: number,
  ) {}

  toString(): string {
    const mean = this.served === 0 ? 0 : this.totalWait / this.served;
    return `${mean.toFixed(3)} ${this.served} ${this.lost}`;
  }
}
