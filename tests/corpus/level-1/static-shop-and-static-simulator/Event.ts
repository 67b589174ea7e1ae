/** The two kinds of event. */
export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

/** Stands in for a customer's number where there is no customer. */
export const NOBODY = -1;

export class Event {
  constructor(readonly time: number, readonly eventType: number) {}

  isBefore(other: Event): boolean {
    return this.time < other.time;
  }
}
