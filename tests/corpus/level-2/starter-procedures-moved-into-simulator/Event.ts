export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

/** Something that happens in the shop at a given time. */
export class Event {
  public time: number;
  public eventType: number;

  public constructor(time: number, eventType: number) {
    this.time = time;
    this.eventType = eventType;
  }

  public isBefore(other: Event): boolean {
    return this.time < other.time;
  }
}
