export class Tally {
  private sum = 0;
  private served = 0;
  private lost = 0;

  countServed(wait: number): void {
    this.sum += wait;
    this.served += 1;
  }

  countLost(): void {
    this.lost += 1;
  }

  format(): string {
    return [(this.sum / Math.max(this.served, 1)).toFixed(3), this.served, this.lost].join(" ");
  }
}
