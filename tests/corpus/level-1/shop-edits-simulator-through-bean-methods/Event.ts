export class Event {
  public static readonly ARRIVE = 1;
  public static readonly DONE = 2;
  private time = 0;
  private eventType = Event.ARRIVE;

  public getTime(): number { return this.time; }
  public setTime(time: number): void { this.time = time; }
  public getEventType(): number { return this.eventType; }
  public setEventType(eventType: number): void { this.eventType = eventType; }
}
