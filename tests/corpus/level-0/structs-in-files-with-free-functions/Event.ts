export enum EventType { Arrive, Done }

export class Event {
  time = 0;
  type = EventType.Arrive;
}

export function createEvent(time: number, type: EventType): Event {
  const e = new Event();
  e.time = time;
  e.type = type;
  return e;
}
