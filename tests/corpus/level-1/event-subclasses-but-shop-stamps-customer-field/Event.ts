import { Shop } from './Shop';

export abstract class Event {
  constructor(readonly time: number) {}
  abstract happen(shop: Shop): Event[];
}
