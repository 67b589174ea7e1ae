import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly events: Event[];
  private readonly server = new Server();
  constructor(times: number[]) { this.events = times.map(t => new Event(t, 'arrive')); }

  run(): string {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      const e = this.events.shift()!;
      // console.log(e, this.events.length);
      if (e.kind === 'arrive') this.server.arrive(e.time, this.events);
      else this.server.done(e.time, this.events);
    }
    return this.server.summary();
  }
}
