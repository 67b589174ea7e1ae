import { CUSTOMER_ARRIVE } from './Constants';

export class Event {
  private time: number = 0;
  private eventType: number = CUSTOMER_ARRIVE;
  getTime(): number { return this.time; }
  setTime(time: number): void { this.time = time; }
  getEventType(): number { return this.eventType; }
  setEventType(eventType: number): void { this.eventType = eventType; }
}
