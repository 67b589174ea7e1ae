import { Shop } from './Shop';

export class Event {
  private constructor(readonly time: number, readonly serverId: number | undefined) {}
  static arrival(t: number): Event { return new Event(t, undefined); }
  static done(t: number, id: number): Event { return new Event(t, id); }
  deliverTo(shop: Shop): Event | undefined { return this.serverId === undefined ? shop.arrive(this.time) : shop.done(this.time, this.serverId); }
}
