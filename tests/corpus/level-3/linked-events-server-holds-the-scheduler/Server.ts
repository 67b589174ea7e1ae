import { EventType, Event } from './Event';
import { Scheduler } from './Scheduler';

const SERVICE_TIME = 1.0;
const ROOM = 1;

export class Server {
  private idle = true;
  private line: number[] = [];
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  constructor(private readonly scheduler: Scheduler) {}

  arrive(now: number): void {
    if (!this.idle && this.line.length >= ROOM) {
      this.lost++;
      return;
    }
    this.line.push(now);
    this.tryNext(now);
  }

  depart(now: number): void {
    this.idle = true;
    this.tryNext(now);
  }

  private tryNext(now: number): void {
    if (this.idle && this.line.length > 0) {
      this.idle = false;
      this.totalWait += now - this.line.shift()!;
      this.served++;
      this.scheduler.add(new Event(now + SERVICE_TIME, EventType.DEPARTURE, this));
    }
  }

  getStats(): { average: number; served: number; lost: number } {
    return { average: this.served ? this.totalWait / this.served : 0, served: this.served, lost: this.lost };
  }
}
