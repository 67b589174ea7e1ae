import Event from './Event';

export default class Simulator {
  private events: Event[] = [];
  private busy = false;
  private waitingSince: number | null = null;
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  public getEvents(): Event[] { return this.events; }
  public setEvents(events: Event[]): void { this.events = events; }
  public isBusy(): boolean { return this.busy; }
  public setBusy(busy: boolean): void { this.busy = busy; }
  public getWaitingSince(): number | null { return this.waitingSince; }
  public setWaitingSince(t: number | null): void { this.waitingSince = t; }
  public getTotalWait(): number { return this.totalWait; }
  public setTotalWait(t: number): void { this.totalWait = t; }
  public getServed(): number { return this.served; }
  public setServed(n: number): void { this.served = n; }
  public getLost(): number { return this.lost; }
  public setLost(n: number): void { this.lost = n; }
}
