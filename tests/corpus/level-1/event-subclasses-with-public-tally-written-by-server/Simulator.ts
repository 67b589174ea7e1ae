import { SimEvent } from './events';
import { Server } from './Server';

export class Simulator {
  private pending: SimEvent[] = [];

  constructor(private server: Server) {}

  schedule(e: SimEvent): void {
    this.pending.push(e);
    this.pending.sort((a, b) => a.time - b.time);
  }

  run(): void {
    let e: SimEvent | undefined;
    while ((e = this.pending.shift())) {
      const next = e.apply(this.server);
      if (next) this.schedule(next);
    }
  }
}
