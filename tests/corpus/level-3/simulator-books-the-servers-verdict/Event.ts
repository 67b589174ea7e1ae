import { Customer } from './Customer';

export class Event {
  /** An event with no customer yet is an arrival. */
  constructor(public time: number, public finishing?: Customer) {}
}
