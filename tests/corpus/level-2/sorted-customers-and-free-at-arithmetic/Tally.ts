export class Tally {
  private sum = 0;
  private max = 0;
  private hits = 0;
  private misses = 0;
  hit(w: number): void { this.hits++; this.sum += w; if (w > this.max) this.max = w; }
  miss(): void { this.misses++; }
  print(): void {
    console.error('max wait', this.max);
    console.log(`${(this.hits ? this.sum / this.hits : 0).toFixed(3)} ${this.hits} ${this.misses}`);
  }
}
