export class Ledger {
  public readonly served: number = 0;
  public readonly waited: number = 0;
  private lost = 0;

  public noteLoss(): void {
    this.lost += 1;
  }

  public format(): string {
    return `${(this.waited / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
