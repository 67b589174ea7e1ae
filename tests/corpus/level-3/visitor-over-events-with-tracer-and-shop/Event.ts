import { Arrival } from './Arrival';
import { Done } from './Done';

export interface EventVisitor<R> {
  visitArrival(event: Arrival): R;
  visitDone(event: Done): R;
}

export abstract class Event {
  constructor(readonly time: number, readonly id: number) {}

  abstract accept<R>(visitor: EventVisitor<R>): R;
}
