export interface EventVisitor {
  visitArrival(e: Arrival): void;
  visitDone(e: Done): void;
}

export abstract class Event {
  constructor(private readonly time: number) {}

  getTime(): number { return this.time; }

  abstract accept(v: EventVisitor): void;
}

export class Arrival extends Event {
  accept(v: EventVisitor): void { v.visitArrival(this); }
}

export class Done extends Event {
  accept(v: EventVisitor): void { v.visitDone(this); }
}
