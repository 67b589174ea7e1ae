export enum EventType { ARRIVE = 1, DONE = 2 }

export class Event {
  constructor(public time: number, public type: EventType) {}

  static byTime(a: Event, b: Event): number { return a.time - b.time; }
}
