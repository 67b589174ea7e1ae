import { Event } from './Event';
import { Shop } from './Shop';

const SERVICE_TIME = 1.0;

export class Simulator {
  private events: Event[] = [];
  constructor(private shop: Shop) {}
  add(e: Event) {
    let i = 0;
    while (i < this.events.length && this.events[i].getTime() <= e.getTime()) i++;
    this.events.splice(i, 0, e);
  }
  run() {
    while (this.events.length > 0) {
      const e = this.events.shift()!;
      let started: boolean;
      if (e.isArrival()) started = this.shop.customerArrives(e.getTime());
      else started = this.shop.customerDone(e.getTime());
      if (started) this.add(new Event(e.getTime() + SERVICE_TIME, false));
    }
  }
}
