export class Tally {
  private wait = 0;
  private served = 0;
  private lost = 0;

  countServed(wait: number): void {
    this.served++;
    this.wait += wait;
  }

  countLost(): void { this.lost++; }

  toString(): string {
    return [(this.wait / (this.served || 1)).toFixed(3), this.served, this.lost].join(' ');
  }
}
