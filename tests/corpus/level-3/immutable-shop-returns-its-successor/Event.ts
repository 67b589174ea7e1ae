import type { Shop, Step } from './Shop';

export class Event {
  private constructor(readonly time: number, readonly applyTo: (shop: Shop) => Step) {}

  static arrival(time: number): Event {
    return new Event(time, (shop) => shop.arrive(time));
  }

  static done(time: number): Event {
    return new Event(time, (shop) => shop.done(time));
  }
}
