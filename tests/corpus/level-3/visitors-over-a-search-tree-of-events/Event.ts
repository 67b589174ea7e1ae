export interface EventVisitor<R> {
  visitArrival(e: Arrival): R;
  visitDeparture(e: Departure): R;
}

export abstract class Event {
  constructor(readonly time: number, readonly customerId: number) {}

  abstract accept<R>(visitor: EventVisitor<R>): R;
}

export class Arrival extends Event {
  accept<R>(visitor: EventVisitor<R>): R {
    return visitor.visitArrival(this);
  }
}

export class Departure extends Event {
  accept<R>(visitor: EventVisitor<R>): R {
    return visitor.visitDeparture(this);
  }
}
