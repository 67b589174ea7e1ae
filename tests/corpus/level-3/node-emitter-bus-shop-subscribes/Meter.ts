export class Meter {
  private n = 0;
  private sum = 0;
  private sumSq = 0;
  private dropped = 0;
  sample(x: number): void { this.n++; this.sum += x; this.sumSq += x * x; }
  lose(): void { this.dropped++; }
  get mean(): number { return this.n ? this.sum / this.n : 0; }
  get variance(): number { return this.n ? this.sumSq / this.n - this.mean ** 2 : 0; }
  get line(): string { return `${this.mean.toFixed(3)} ${this.n} ${this.dropped}`; }
}
