export class Result {
  constructor(
    private readonly totalWait: number,
    private readonly served: number,
    private readonly lost: number,
  ) {}

  toString(): string {
    const average = this.served === 0 ? 0 : this.totalWait / this.served;
    return `${average.toFixed(3)} ${this.served} ${this.lost}`;
  }
}
