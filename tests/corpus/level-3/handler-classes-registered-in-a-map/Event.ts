export enum EventType { ARRIVAL, COMPLETION }

export class Event {
  constructor(public readonly type: EventType, public readonly time: number) {}
}

export interface EventSink {
  post(event: Event): void;
}

export interface Handler {
  handle(event: Event, sink: EventSink): void;
}
