import { Customer } from './Customer';
import { Event } from './Event';
import { Done } from './Done';

export class Serve extends Event {
  constructor(t: number, c: Customer) { super(t, c, 'served'); }
  override next(): Event { return new Done(this.time + 1, this.customer); }
}
