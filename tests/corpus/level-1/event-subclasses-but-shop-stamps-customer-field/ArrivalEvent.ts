import { Customer } from './Customer';
import { Event } from './Event';
import { Shop } from './Shop';

export class ArrivalEvent extends Event {
  override happen(shop: Shop): Event[] { return shop.enter(new Customer(this.time), this.time); }
}
