import { Arrival } from './Arrival';
import { Completion } from './Completion';

export interface EventVisitor<R> {
  visitArrival(event: Arrival): R;
  visitCompletion(event: Completion): R;
}

export abstract class Event {
  constructor(public readonly time: number) {}
  public abstract accept<R>(visitor: EventVisitor<R>): R;
}
