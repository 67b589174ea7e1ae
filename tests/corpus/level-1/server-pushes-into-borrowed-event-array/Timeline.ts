import { Event } from "./Event";
import { Server } from "./Server";

export class Timeline {
  private readonly events: Event[];

  constructor(arrivals: number[]) {
    this.events = arrivals.map((t) => new Event(t, "ARRIVE"));
  }

  getEvents(): Event[] {
    return this.events;
  }

  play(server: Server): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.getTime() - b.getTime());
      const next = this.events.shift()!;
      if (next.isArrival()) {
        server.arrive(next.getTime(), this);
      } else {
        server.done(next.getTime(), this);
      }
    }
  }
}
