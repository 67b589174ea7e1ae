import { Scoreboard } from './Scoreboard';
import { Kind, Event } from './Event';

export class Server {
  private busy = false;
  private seat: number | null = null;

  handle(e: Event): Event[] {
    if (e.kind === Kind.DONE) {
      this.busy = false;
      const since = this.seat;
      this.seat = null;
      return since === null ? [] : this.serve(since, e.time);
    }
    if (!this.busy) return this.serve(e.time, e.time);
    if (this.seat === null) this.seat = e.time;
    else Scoreboard.instance.lost += 1;
    return [];
  }

  private serve(since: number, now: number): Event[] {
    const board = Scoreboard.instance;
    board.served += 1;
    board.totalWait += now - since;
    this.busy = true;
    return [new Event(now + 1, Kind.DONE)];
  }
}
