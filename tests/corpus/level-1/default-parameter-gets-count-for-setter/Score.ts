export class Score {
  private readonly waits: number[] = [];
  private lost = 0;

  public getLost(): number {
    return this.lost;
  }

  public setLost(lost: number): void {
    this.lost = lost;
  }

  public addWait(wait: number): void {
    this.waits.push(wait);
  }

  public describe(count = this.waits.length, sum = this.waits.reduce((a, b) => a + b, 0)): string {
    return `${(sum / count).toFixed(3)} ${count} ${this.lost}`;
  }
}
