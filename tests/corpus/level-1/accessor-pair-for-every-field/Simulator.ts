import Event from "./Event";
import Shop from "./Shop";

export default class Simulator {
  private events: Event[] = [];
  private shop = new Shop();

  add(e: Event) {
    const at = this.events.findIndex((o) => e.isBefore(o));
    this.events.splice(at < 0 ? this.events.length : at, 0, e);
  }

  run(): string {
    while (this.events.length) {
      const e = this.events.shift() as Event;
      if (e.arrival) {
        if (!this.shop.busy) this.begin(e.time);
        else if (this.shop.waitingSince === null) this.shop.waitingSince = e.time;
        else this.shop.lost += 1;
      } else {
        this.shop.busy = false;
        if (this.shop.waitingSince !== null) {
          this.shop.totalWait += e.time - this.shop.waitingSince;
          this.shop.waitingSince = null;
          this.begin(e.time);
        }
      }
    }
    return this.shop.toString();
  }

  private begin(time: number) {
    this.shop.busy = true;
    this.shop.served += 1;
    this.add(new Event(time + 1, false));
  }
}
