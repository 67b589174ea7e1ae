export class Statistics {
  private served = 0;
  private lost = 0;
  private wait = 0;

  public getServed(): number { return this.served; }
  public setServed(served: number): void { this.served = served; }
  public getLost(): number { return this.lost; }
  public setLost(lost: number): void { this.lost = lost; }
  public getWait(): number { return this.wait; }
  public setWait(wait: number): void { this.wait = wait; }
}
