export class Statistics {
  private wait = 0;
  private served = 0;
  private lost = 0;
  public serveOne(w: number): void { this.served++; this.wait += w; }
  public loseOne(): void { this.lost++; }
  public toString(): string { return `${(this.served === 0 ? 0 : this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`; }
}
