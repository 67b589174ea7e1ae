import { Kind, Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private events: Event[];
  private server = new Server();

  constructor(times: number[]) {
    this.events = times.map((t) => new Event(t, Kind.ARRIVE));
  }

  run(): void {
    while (this.events.length > 0) {
      const [first, ...rest] = this.events.sort((a, b) => a.time - b.time);
      this.events = rest.concat(this.server.handle(first));
    }
  }
}
