import { CUSTOMER_ARRIVE } from './Constants';

/** Something that happens in the shop at a given time. */
export class Event {
  public time: number = 0;

  /** CUSTOMER_ARRIVE or CUSTOMER_DONE. */
  public eventType: number = CUSTOMER_ARRIVE;
}
