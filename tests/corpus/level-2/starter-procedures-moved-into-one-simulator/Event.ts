import { Kind } from './Kind';

export class Event {
  constructor(private readonly time: number, private readonly kind: Kind) {}
  getTime(): number { return this.time; }
  getKind(): Kind { return this.kind; }
  before(o: Event): boolean { return this.time < o.time; }
}
