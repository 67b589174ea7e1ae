import { Event } from "./Event";
import type { Timeline } from "./Timeline";

export class Server {
  private busy = false;
  private waitingSince: number | null = null;
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  arrive(time: number, timeline: Timeline): void {
    if (!this.busy) {
      this.serve(time, timeline);
    } else if (this.waitingSince === null) {
      this.waitingSince = time;
    } else {
      this.lost++;
    }
  }

  done(time: number, timeline: Timeline): void {
    this.busy = false;
    if (this.waitingSince !== null) {
      this.totalWait += time - this.waitingSince;
      this.waitingSince = null;
      this.serve(time, timeline);
    }
  }

  private serve(time: number, timeline: Timeline): void {
    this.busy = true;
    this.served++;
    const upcoming = timeline.getEvents();
    upcoming.push(new Event(time + 1, "DONE"));
  }

  toString(): string {
    return `${(this.totalWait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
