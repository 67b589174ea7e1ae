import { Event } from './Event';
import { Simulator } from './Simulator';
import { Statistics } from './Statistics';

export class Server {
  private static instance: Server | null = null;
  private busy = false;
  private waitingSince = -1;

  private constructor() {}

  public static getInstance(): Server {
    if (Server.instance == null) Server.instance = new Server();
    return Server.instance;
  }

  public arrive(time: number): void {
    if (this.busy == false) {
      this.serve(time, 0);
    } else if (this.waitingSince == -1) {
      this.setWaitingSince(time);
    } else {
      Statistics.recordLost();
    }
  }

  public done(time: number): void {
    this.setBusy(false);
    if (this.waitingSince != -1) {
      this.serve(time, time - this.waitingSince);
      this.setWaitingSince(-1);
    }
  }

  private serve(time: number, wait: number): void {
    this.setBusy(true);
    Statistics.recordServed(wait);
    Simulator.schedule(new Event(time + 1.0, Event.DONE));
  }

  private setBusy(busy: boolean): void { this.busy = busy; }
  private setWaitingSince(time: number): void { this.waitingSince = time; }
}
