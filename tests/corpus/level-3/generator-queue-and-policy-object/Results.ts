export class Results {
  private readonly waits: number[] = [];
  private lostCount = 0;
  served(w: number): void { this.waits.push(w); }
  lost(): void { this.lostCount++; }
  toString(): string {
    const n = this.waits.length;
    return `${(this.waits.reduce((a, b) => a + b, 0) / (n || 1)).toFixed(3)} ${n} ${this.lostCount}`;
  }
}
