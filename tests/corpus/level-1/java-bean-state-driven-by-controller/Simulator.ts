import { Event } from './Event';
import { ShopController } from './ShopController';

export class Simulator {
  private events: Array<Event> = new Array<Event>();
  public add(e: Event): void { this.events.push(e); }
  public run(c: ShopController): void {
    while (this.events.length != 0) {
      this.events.sort((a, b) => b.compareTo(a));
      const next = c.handle(this.events.pop() as Event);
      if (next != null) this.add(next);
    }
  }
}
