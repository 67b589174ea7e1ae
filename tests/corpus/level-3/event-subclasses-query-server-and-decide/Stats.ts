export class Stats {
  private served = 0;
  private lost = 0;
  private wait = 0;
  private neverWaited = 0;
  recordServed(w: number): void { this.served++; this.wait += w; if (w === 0) this.neverWaited++; }
  recordLost(): void { this.lost++; }
  toString(): string { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
