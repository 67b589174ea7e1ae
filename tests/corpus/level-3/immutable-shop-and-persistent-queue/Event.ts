import { Shop } from './Shop';

export type Step = readonly [Shop, Event[]];

export class Event {
  constructor(readonly time: number, private readonly effect: (shop: Shop, time: number) => Step) {}

  static arrival(time: number): Event { return new Event(time, (s, t) => s.withArrival(t)); }
  static done(time: number): Event { return new Event(time, (s, t) => s.withDone(t)); }

  on(shop: Shop): Step { return this.effect(shop, this.time); }
}
