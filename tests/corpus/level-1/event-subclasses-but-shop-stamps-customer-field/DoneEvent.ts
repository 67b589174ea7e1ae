import { Event } from './Event';
import { Shop } from './Shop';

export class DoneEvent extends Event {
  override happen(shop: Shop): Event[] { return shop.finish(this.time); }
}
