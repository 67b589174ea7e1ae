import { Event } from './Event';
import { Timeline } from './Timeline';

export class Server {
  private static readonly SERVICE_TIME = 1.0;
  private busy = false;
  private waitingSince: number | undefined;
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly timeline: Timeline) {}

  public arrive(time: number): void {
    if (!this.busy) {
      this.serve(time, time);
    } else if (this.waitingSince === undefined) {
      this.waitingSince = time;
    } else {
      this.lost++;
    }
  }

  public finish(time: number): void {
    this.busy = false;
    if (this.waitingSince !== undefined) {
      this.serve(this.waitingSince, time);
      this.waitingSince = undefined;
    }
  }

  public report(): string {
    const average = this.served > 0 ? this.totalWait / this.served : 0;
    return `${average.toFixed(3)} ${this.served} ${this.lost}`;
  }

  private serve(arrived: number, now: number): void {
    this.busy = true;
    this.served++;
    this.totalWait += now - arrived;
    const upcoming = this.timeline.getEvents();
    upcoming.push(new Event(now + Server.SERVICE_TIME, true));
  }
}
