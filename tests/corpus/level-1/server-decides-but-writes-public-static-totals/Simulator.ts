import { Kind, Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly events: Event[] = [];
  private readonly server = new Server();

  add(event: Event): void {
    this.events.push(event);
    this.events.sort((x, y) => x.time - y.time);
  }

  run(): void {
    while (this.events.length) {
      const e = this.events.shift()!;
      const next = e.kind === Kind.ARRIVE ? this.server.arrive(e.time) : this.server.done(e.time);
      if (next) this.add(next);
    }
  }
}
