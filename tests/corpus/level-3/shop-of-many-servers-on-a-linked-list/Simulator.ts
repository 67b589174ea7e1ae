import { EventList } from './EventList';
import { Shop } from './Shop';

export class Simulator {
  constructor(private events: EventList, private shop: Shop) {}

  run(): void {
    let e = this.events.take();
    while (e != null) {
      if (e.server == null) {
        this.shop.arrive(e.time);
      } else {
        e.server.finish(e.time);
      }
      e = this.events.take();
    }
  }
}
