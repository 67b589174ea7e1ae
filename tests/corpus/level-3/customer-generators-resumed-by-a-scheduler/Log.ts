export class Log {
  private total = 0;
  private served = 0;
  private lost = 0;

  servedAfter(wait: number): void {
    this.total += wait;
    this.served++;
  }

  left(): void { this.lost++; }

  toString(): string {
    return `${(this.served ? this.total / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
