import { LabOneA } from './LabOneA';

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

  constructor(time: number, eventType: number) {
    this.time = time;
    this.eventType = eventType;
  }

  run(lab: LabOneA): void {
    while (lab.numOfEvents > 0) {
      const event = lab.getNextEarliestEvent();
      lab.simulateEvent(event);
    }
  }
}
