import { Event } from './Event';
import { Shop } from '../Shop';

export class DoneEvent extends Event {
  simulate(shop: Shop): Event[] { return shop.release(this.time); }
}
