export class Monitor {
  private wait = 0;
  private served = 0;
  private lost = 0;

  onServed(wait: number): void {
    this.wait += wait;
    this.served++;
  }

  onLost(): void { this.lost++; }

  line(): string {
    const avg = this.served === 0 ? 0 : this.wait / this.served;
    return `${avg.toFixed(3)} ${this.served} ${this.lost}`;
  }
}
