import { Customer } from './Customer';
import { Event } from './Event';
import { Shop } from './Shop';

export class Done extends Event {
  constructor(t: number, c: Customer) { super(t, c, 'done'); }
  override next(shop: Shop): Event | undefined { return shop.release(this.time); }
}
