import { Event, EventType } from './Event';
import { Timeline } from './Timeline';

export class Server {
  private static readonly SERVICE_TIME = 1.0;
  private busy = false;
  private line: number[] = [];
  private waitTotal = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly timeline: Timeline) {}

  public greet(now: number): void {
    if (!this.busy) {
      this.serve(now, now);
    } else if (this.line.length < 1) {
      this.line.push(now);
    } else {
      this.lost++;
    }
  }

  public farewell(now: number): void {
    this.busy = false;
    const arrived = this.line.shift();
    if (arrived !== undefined) {
      this.serve(arrived, now);
    }
  }

  public summary(): string {
    const average = this.served === 0 ? 0 : this.waitTotal / this.served;
    return `${average.toFixed(3)} ${this.served} ${this.lost}`;
  }

  private serve(arrived: number, now: number): void {
    this.busy = true;
    this.served++;
    this.waitTotal += now - arrived;
    const pending = this.timeline.getEvents();
    pending.push(new Event(now + Server.SERVICE_TIME, EventType.Departure));
  }
}
