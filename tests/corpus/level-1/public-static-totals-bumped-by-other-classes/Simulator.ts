import { Customer } from './Customer';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly server = new Server();
  private readonly events: Event[];

  constructor(times: number[]) {
    this.events = times.map((t) => new Event(t, new Customer(t)));
  }

  public run(): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      this.events.push(...this.server.handle(this.events.shift()!));
    }
  }
}
