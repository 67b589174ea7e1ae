import { Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private pending: readonly Event[] = [];
  private readonly server = new Server((e) => this.add(e));

  add(e: Event): void {
    this.pending = this.pending.concat([e]).sort((p, q) => p.time - q.time);
  }

  run(): this {
    while (true) {
      const [first, ...others] = this.pending;
      if (!first) break;
      this.pending = others;
      this.server.handle(first);
    }
    return this;
  }

  report(): string { return this.server.toString(); }
}
