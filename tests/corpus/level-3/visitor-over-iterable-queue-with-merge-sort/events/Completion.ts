import { EventVisitor, Event } from './Event';

export class Completion extends Event {
  public accept<R>(visitor: EventVisitor<R>): R {
    return visitor.visitCompletion(this);
  }
}
