import { IllegalStateException } from './IllegalStateException';
import { DoneEvent } from './DoneEvent';
import { EventManager } from './EventManager';
import { Statistics } from './Statistics';

export class Server {
  private static readonly SERVICE_TIME: number = 1.0;
  private busy: boolean = false;
  private waitingSince: number | null = null;
  public isBusy(): boolean { return this.busy; }
  private setBusy(busy: boolean): void { this.busy = busy; }
  public receive(time: number): void {
    if (this.isBusy() == false) { this.serve(time, time); }
    else if (this.waitingSince == null) { this.waitingSince = time; }
    else { Statistics.logLost(); }
  }
  public complete(time: number): void {
    if (!this.isBusy()) { throw new IllegalStateException('not busy'); }
    this.setBusy(false);
    if (this.waitingSince != null) { this.serve(time, this.waitingSince); this.waitingSince = null; }
  }
  private serve(time: number, since: number): void {
    this.setBusy(true);
    Statistics.logServed(time - since);
    EventManager.getInstance().add(new DoneEvent(time + Server.SERVICE_TIME, this));
  }
}
