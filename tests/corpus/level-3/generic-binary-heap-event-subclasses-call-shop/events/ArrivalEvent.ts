import { Event } from './Event';
import { Customer } from '../Customer';
import { Shop } from '../Shop';

export class ArrivalEvent extends Event {
  simulate(shop: Shop): Event[] { return shop.admit(new Customer(this.time), this.time); }
}
