export class Results {
  private wait = 0;
  private served = 0;
  private lost = 0;
  recordServed(w: number): void { this.wait += w; this.served++; }
  recordLost(): void { this.lost++; }
  toString(): string { return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`; }
}
