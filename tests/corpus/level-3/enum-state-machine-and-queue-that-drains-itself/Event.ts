export enum EventType {
  CUSTOMER_ARRIVE = 1,
  CUSTOMER_DONE = 2,
}

export class Event {
  private time = 0;
  private eventType = EventType.CUSTOMER_ARRIVE;

  setTime(time: number): void {
    this.time = time;
  }

  setEventType(eventType: EventType): void {
    this.eventType = eventType;
  }

  getTime(): number {
    return this.time;
  }

  isArrival(): boolean {
    return this.eventType === EventType.CUSTOMER_ARRIVE;
  }
}
