export enum EventType { Arrive, Done }

export class Event {
  constructor(public time: number, public type: EventType) {}
}
