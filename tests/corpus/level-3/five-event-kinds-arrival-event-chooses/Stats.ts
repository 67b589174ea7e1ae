export class Stats {
  private wait = 0;
  private served = 0;
  private lost = 0;

  addServed(): void { this.served++; }
  addWait(t: number): void { this.wait += t; }
  addLost(): void { this.lost++; }

  toString(): string {
    return `${(this.wait / Math.max(this.served, 1)).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
