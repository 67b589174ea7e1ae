import { Stats } from './Stats';
import { Kind, Event } from './Event';

export class Server {
  private static readonly SERVICE_TIME = 1;
  private busy = false;
  private line: number[] = [];

  arrive(time: number): Event | null {
    if (!this.busy) {
      return this.serve(time, time);
    }
    if (this.line.length === 0) {
      this.line.push(time);
    } else {
      Stats.lost += 1;
    }
    return null;
  }

  done(time: number): Event | null {
    this.busy = false;
    const since = this.line.shift();
    return since === undefined ? null : this.serve(since, time);
  }

  private serve(since: number, now: number): Event {
    this.busy = true;
    Stats.served += 1;
    Stats.totalWait += now - since;
    return new Event(now + Server.SERVICE_TIME, Kind.DONE);
  }
}
