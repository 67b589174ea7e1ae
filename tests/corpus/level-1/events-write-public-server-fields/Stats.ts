export class Stats {
  private total = 0;
  private n = 0;
  private lost = 0;
  addServed(w: number) { this.total += w; this.n++; }
  addLost() { this.lost++; }
  toString() { return `${(this.n ? this.total / this.n : 0).toFixed(3)} ${this.n} ${this.lost}`; }
}
