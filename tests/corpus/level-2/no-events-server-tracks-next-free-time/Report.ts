export class Report {
  private total = 0;
  private served = 0;
  private lost = 0;

  note(wait: number | null): void {
    if (wait === null) {
      this.lost++;
    } else {
      this.served++;
      this.total += wait;
    }
  }

  format(): string {
    const mean = this.served === 0 ? 0 : this.total / this.served;
    return `${mean.toFixed(3)} ${this.served} ${this.lost}`;
  }
}
