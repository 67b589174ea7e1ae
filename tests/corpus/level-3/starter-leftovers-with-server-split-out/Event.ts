import assert from 'node:assert';

export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

export class Event {
  private time: number;
  private eventType: number;

  constructor(time: number, eventType: number) {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
    this.time = time;
    this.eventType = eventType;
  }

  public getTime(): number { return this.time; }
  public setTime(time: number): void { this.time = time; }
  public getEventType(): number { return this.eventType; }
}
