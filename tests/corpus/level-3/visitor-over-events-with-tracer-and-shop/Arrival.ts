import { EventVisitor, Event } from './Event';

export class Arrival extends Event {
  override accept<R>(visitor: EventVisitor<R>): R {
    return visitor.visitArrival(this);
  }
}
