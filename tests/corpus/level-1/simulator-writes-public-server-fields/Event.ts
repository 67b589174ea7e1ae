export class Event {
  constructor(readonly time: number, readonly eventType: number) {}
  isBefore(o: Event): boolean { return this.time < o.time; }
}
