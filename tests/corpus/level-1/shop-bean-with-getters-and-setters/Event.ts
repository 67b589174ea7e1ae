export class Event {
  private time: number;
  private eventType: number;

  constructor(time: number, eventType: number) {
    this.time = time;
    this.eventType = eventType;
  }

  getTime(): number { return this.time; }
  getEventType(): number { return this.eventType; }
}
