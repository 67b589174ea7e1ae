import { Shop } from './Shop';

export abstract class Event {
  constructor(public readonly time: number) {}

  abstract happen(shop: Shop): Event[];
}
