/** The two kinds of event. */
export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

/** Stands in for a customer's number where there is no customer. */
export const NOBODY = -1;

/** Something that happens in the shop at a given time. */
export class Event {
  public time: number = 0;

  /** CUSTOMER_ARRIVE or CUSTOMER_DONE. */
  public eventType: number = CUSTOMER_ARRIVE;
}
