export enum EventType { Arrival, Departure }

export class Event {
  constructor(private readonly time: number, private readonly type: EventType) {}

  public getTime(): number {
    return this.time;
  }

  public isArrival(): boolean {
    return this.type === EventType.Arrival;
  }
}
