import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly server: Server;
  private readonly events: Event[];

  constructor(serviceTime: number, arrivals: readonly number[]) {
    this.server = new Server(serviceTime);
    this.events = arrivals.map((t) => this.server.arrivalAt(t));
  }

  run(): string {
    while (this.events.some((e) => e.isPending())) {
      const result = this.events
        .filter((e) => e.isPending())
        .reduce((a, b) => (b.isEarlierThan(a) ? b : a))
        .fire();
      if (result instanceof Event) this.events.push(result);
    }
    return this.server.toString();
  }
}
