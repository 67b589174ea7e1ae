import { Shop } from './Shop';
import { FutureEvents } from './FutureEvents';

export class Simulator {
  private readonly events = new FutureEvents();
  private running = false;

  constructor(private readonly shop: Shop) {}

  arrivalAt(time: number): void { this.events.insert({ time, server: null }); }

  run(): void {
    this.running = true;
    while (this.running) this.tick();
  }

  private tick(): void {
    const e = this.events.take();
    if (e === null) this.running = false;
    else if (e.server === null) this.shop.route(e.time, this.events);
    else e.server.done(e.time, this.events);
  }
}
