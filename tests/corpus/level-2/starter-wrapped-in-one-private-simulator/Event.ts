import assert from 'node:assert';

export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

/** Something that happens in the shop at a given time. */
export class Event {
  constructor(private time: number, private eventType: number) {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
  }

  public getTime(): number {
    return this.time;
  }

  public getEventType(): number {
    return this.eventType;
  }
}
