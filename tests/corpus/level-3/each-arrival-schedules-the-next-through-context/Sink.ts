export class Sink {
  private n = 0;
  private sum = 0;
  private sumSq = 0;
  private dropped = 0;
  accept(w: number): void { this.n++; this.sum += w; this.sumSq += w * w; }
  drop(): void { this.dropped++; }
  variance(): number { return this.sumSq / this.n - (this.sum / this.n) ** 2; }
  toString(): string { return `${(this.n ? this.sum / this.n : 0).toFixed(3)} ${this.n} ${this.dropped}`; }
}
