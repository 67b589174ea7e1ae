export class Ledger {
  private wait = 0;
  private served = 0;
  private lost = 0;

  noteServed(wait: number): void {
    this.served++;
    this.wait += wait;
  }

  noteLost(): void {
    this.lost++;
  }

  toString(): string {
    return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
