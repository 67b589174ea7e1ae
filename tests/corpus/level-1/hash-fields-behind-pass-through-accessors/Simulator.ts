import { Server } from './Server';
import { Totals } from './Totals';
import { SimEvent } from './Events';

export class Simulator {
  #events: SimEvent[] = [];
  #server = new Server();
  #totals = new Totals();

  schedule(e: SimEvent) {
    this.#events.push(e);
    this.#events.sort((a, b) => a.time - b.time);
  }

  run(): string {
    while (this.#events.length) {
      const next = this.#events.shift()!.happen(this.#server, this.#totals);
      if (next) this.schedule(next);
    }
    return this.#totals.describe();
  }
}
