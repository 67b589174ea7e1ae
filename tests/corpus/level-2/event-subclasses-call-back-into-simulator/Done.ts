import { Event } from './Event';
import { EventVisitor } from './EventVisitor';
import { Customer } from './Customer';

export class Done implements Event {
  constructor(private time: number, private c: Customer) {}
  getTime(): number { return this.time; }
  accept(v: EventVisitor): void { v.visitDone(this.time, this.c); }
}
