import { Customer } from './Customer';
import { Shop } from './Shop';

export class Event {
  constructor(readonly time: number, readonly customer: Customer, readonly action: string) {}
  next(_shop: Shop): Event | undefined { return undefined; }
}
