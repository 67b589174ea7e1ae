import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';

/** Something that happens in the shop at a given time. */
export class Event {
  public constructor(public readonly time: number, public readonly eventType: number) {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
  }
}
