import { Event, DoneEvent } from "./Event";
import { Server } from "./Server";

export class Simulator {
  private events: Event[] = [];

  constructor(private server: Server) {}

  add(e: Event): void {
    this.events.push(e);
  }

  run(): void {
    while (this.events.length > 0) {
      const e = this.events.sort((a, b) => a.time - b.time).shift()!;
      const endsAt = e instanceof DoneEvent ? this.server.onDone(e.time, e.id) : this.server.onArrival(e.time);
      if (endsAt !== undefined) {
        this.add(new DoneEvent(endsAt, this.server.getServing()));
      }
    }
  }
}
