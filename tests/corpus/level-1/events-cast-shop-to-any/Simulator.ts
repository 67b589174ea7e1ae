import { Event } from "./Events";
import { Shop } from "./Shop";

export class Simulator {
  private queue: Event[] = [];

  schedule(e: Event) {
    const at = this.queue.findIndex((other) => other.time > e.time);
    this.queue.splice(at < 0 ? this.queue.length : at, 0, e);
  }

  run(shop: Shop) {
    let e: Event | undefined;
    while ((e = this.queue.shift())) {
      const next = e.happen(shop);
      if (next) this.schedule(next);
    }
  }
}
