import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';

export class Event {
  constructor(public readonly time: number, public readonly eventType: number) {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
  }
}
