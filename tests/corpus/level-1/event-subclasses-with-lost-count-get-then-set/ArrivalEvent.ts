import { Event } from './Event';
import { Customer } from './Customer';
import { Shop } from './Shop';

export class ArrivalEvent extends Event {
  override happen(shop: Shop): Event[] {
    return shop.arrive(new Customer(this.time), this.time);
  }
}
