export default class Book {
  private waits: number[] = [];
  private misses = 0;

  hit(wait: number): void { this.waits.push(wait); }
  miss(): void { this.misses += 1; }

  print(): void {
    let sum = 0;
    for (const w of this.waits) sum += w;
    const n = this.waits.length;
    console.log((n > 0 ? sum / n : 0).toFixed(3), n, this.misses);
  }
}
