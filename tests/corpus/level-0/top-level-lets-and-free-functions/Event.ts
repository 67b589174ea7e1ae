export enum EventType {
  Arrive,
  Done,
}

export class Event {
  readonly time: number;
  readonly type: EventType;

  constructor(time: number, type: EventType) {
    this.time = time;
    this.type = type;
  }
}
