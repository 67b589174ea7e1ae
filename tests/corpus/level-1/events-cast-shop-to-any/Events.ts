import { Shop } from "./Shop";

export interface Event {
  readonly time: number;
  happen(shop: Shop): Event | null;
}

export class ArriveEvent implements Event {
  constructor(readonly time: number) {}

  happen(shop: Shop): Event | null {
    if (shop.isIdle()) {
      shop.startService();
      return new DoneEvent(this.time + 1);
    }
    if (shop.hasRoom()) {
      // tsc complains without the cast
      (shop as any).waitingSince = this.time;
    } else {
      (shop as any).lost++;
    }
    return null;
  }
}

export class DoneEvent implements Event {
  constructor(readonly time: number) {}

  happen(shop: Shop): Event | null {
    const s = shop as any;
    if (shop.hasRoom()) {
      s.busy = false;
      return null;
    }
    s.waited += this.time - s.waitingSince;
    s.waitingSince = undefined;
    shop.startService();
    return new DoneEvent(this.time + 1);
  }
}
