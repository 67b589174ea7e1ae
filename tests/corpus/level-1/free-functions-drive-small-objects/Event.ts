import assert from 'node:assert';

/** The two kinds of event. */
export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

/** Stands in for a customer's number where there is no customer. */
export const NOBODY = -1;

/** Something that happens in the shop at a given time. */
export class Event {
  public constructor(public readonly time: number, public readonly eventType: number) {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
  }
}
