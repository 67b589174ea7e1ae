export class Tally {
  private waits: number[] = [];
  private lost = 0;
  served(w: number): void { this.waits.push(w); }
  left(): void { this.lost += 1; }
  print(): void {
    const n = this.waits.length;
    console.log(`${(n ? this.waits.reduce((a, b) => a + b) / n : 0).toFixed(3)} ${n} ${this.lost}`);
  }
}
