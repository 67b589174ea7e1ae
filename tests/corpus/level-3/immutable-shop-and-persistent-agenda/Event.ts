import { Shop } from './Shop';

export type Step = readonly [Shop, readonly Event[]];

export class Event {
  private constructor(readonly time: number, readonly apply: (shop: Shop) => Step) {}

  static arrival(time: number): Event {
    return new Event(time, (shop) => shop.arrive(time));
  }

  static done(time: number): Event {
    return new Event(time, (shop) => shop.done(time));
  }
}
