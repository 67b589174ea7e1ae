import { EventType } from './EventType';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private events: (Event | null)[] = new Array(101).fill(null);
  private n = 0;
  constructor(private server: Server) {}
  add(e: Event) { if (this.n >= this.events.length) { throw new Error('full'); } this.events[this.n++] = e; }
  private remove(): Event {
    let m = 0;
    for (let i = 1; i < this.n; i++) { if (this.events[i]!.time < this.events[m]!.time) { m = i; } }
    const e = this.events[m]!;
    this.events[m] = this.events[--this.n];
    this.events[this.n] = null;
    return e;
  }
  run() {
    while (this.n > 0) {
      const e = this.remove();
      let end: number | null;
      switch (e.type) {
        case EventType.Arrive: end = this.server.arrive(e.time); break;
        case EventType.Done: end = this.server.done(e.time); break;
        default: throw new Error('bad event');
      }
      if (end !== null) { this.add(new Event(end, EventType.Done)); }
    }
  }
}
