export class Statistics {
  private n = 0;
  private lost = 0;
  private wait = 0;
  addServed(w: number): void { this.n++; this.wait += w; }
  addLost(): void { this.lost++; }
  toString(): string { return [(this.n ? this.wait / this.n : 0).toFixed(3), this.n, this.lost].join(' '); }
}
