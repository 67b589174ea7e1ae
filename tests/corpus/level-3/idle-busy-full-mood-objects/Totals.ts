export class Totals {
  private wait = 0;
  private served = 0;
  private lost = 0;

  public addServed(wait: number): void {
    this.wait += wait;
    this.served++;
  }

  public addLost(): void {
    this.lost++;
  }

  public print(): void {
    console.log("%s %d %d", (this.wait / this.served).toFixed(3), this.served, this.lost);
  }
}
