import { Customer } from './Customer';
import { Event } from './Event';
import { Shop } from './Shop';

export class Arrive extends Event {
  constructor(c: Customer) { super(c.arrivalTime, c, 'arrives'); }
  override next(shop: Shop): Event { return shop.route(this.customer); }
}
