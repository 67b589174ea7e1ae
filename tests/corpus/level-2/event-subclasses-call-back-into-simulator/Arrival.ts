import { Event } from './Event';
import { EventVisitor } from './EventVisitor';

export class Arrival implements Event {
  constructor(private time: number) {}
  getTime(): number { return this.time; }
  accept(v: EventVisitor): void { v.visitArrival(this.time); }
}
