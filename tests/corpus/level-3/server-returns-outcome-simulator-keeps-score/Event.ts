import { Customer } from './Customer';

export class Event {
  /** An event without a customer is somebody new coming in. */
  constructor(readonly time: number, readonly finishing?: Customer) {}
}
