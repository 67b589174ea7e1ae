export enum EventType {
  Arrive,
  Done,
}

export class Event {
  constructor(readonly time: number, readonly eventType: EventType) {}
}
