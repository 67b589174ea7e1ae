export default class Statistics {
  private waitTotal = 0;
  private servedCount = 0;
  private lostCount = 0;

  public incrementServed(): void { this.servedCount++; }
  public incrementLost(): void { this.lostCount++; }
  public addWaitingTime(t: number): void { this.waitTotal += t; }
  public getServed(): number { return this.servedCount; }
  public getLost(): number { return this.lostCount; }
  public getAverage(): number { return this.servedCount ? this.waitTotal / this.servedCount : 0; }
}
