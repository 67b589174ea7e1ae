export class ShopBean {
  private busy: boolean = false;
  private waitingSince: number = -1;
  private served: number = 0;
  private lost: number = 0;
  private totalWait: number = 0;
  public isBusy(): boolean { return this.busy; }
  public setBusy(busy: boolean): void { this.busy = busy; }
  public getWaitingSince(): number { return this.waitingSince; }
  public setWaitingSince(t: number): void { this.waitingSince = t; }
  public getServed(): number { return this.served; }
  public setServed(n: number): void { this.served = n; }
  public getLost(): number { return this.lost; }
  public setLost(n: number): void { this.lost = n; }
  public getTotalWait(): number { return this.totalWait; }
  public setTotalWait(t: number): void { this.totalWait = t; }
}
