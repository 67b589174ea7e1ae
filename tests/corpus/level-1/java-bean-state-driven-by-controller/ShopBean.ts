export class ShopBean {
  private busy: boolean = false;
  private waiting: boolean = false;
  private timeStartedWaiting: number = 0;
  private totalWaitingTime: number = 0;
  private served: number = 0;
  private lost: number = 0;
  public isBusy(): boolean { return this.busy; }
  public setBusy(busy: boolean): void { this.busy = busy; }
  public isWaiting(): boolean { return this.waiting; }
  public setWaiting(waiting: boolean): void { this.waiting = waiting; }
  public getTimeStartedWaiting(): number { return this.timeStartedWaiting; }
  public setTimeStartedWaiting(t: number): void { this.timeStartedWaiting = t; }
  public getTotalWaitingTime(): number { return this.totalWaitingTime; }
  public setTotalWaitingTime(t: number): void { this.totalWaitingTime = t; }
  public getServed(): number { return this.served; }
  public setServed(n: number): void { this.served = n; }
  public getLost(): number { return this.lost; }
  public setLost(n: number): void { this.lost = n; }
  public toString(): string {
    const avg = this.served === 0 ? 0 : this.totalWaitingTime / this.served;
    return avg.toFixed(3) + ' ' + this.served + ' ' + this.lost;
  }
}
