import assert from 'node:assert';

/** The two kinds of event. */
export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

export class Event {
  private time: number = 0;
  private eventType: number = CUSTOMER_ARRIVE;

  public static createEvent(time: number, eventType: number): Event {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
    const event = new Event();
    event.time = time;
    event.eventType = eventType;
    return event;
  }

  public getTime(): number { return this.time; }
  public setTime(time: number): void { this.time = time; }
  public getEventType(): number { return this.eventType; }
}
