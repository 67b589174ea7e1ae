import { EventVisitor, Event } from './Event';

export class Done extends Event {
  override accept<R>(visitor: EventVisitor<R>): R {
    return visitor.visitDone(this);
  }
}
