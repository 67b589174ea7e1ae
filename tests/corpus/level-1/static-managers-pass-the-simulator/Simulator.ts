export interface Event {
  time: number;
  eventType: number;
}

export const CUSTOMER_ARRIVE = 1;
export const CUSTOMER_DONE = 2;

export class Simulator {
  public events: Event[] = [];
  public numOfEvents = 0;
  public customerBeingServed = false;
  public customerWaiting = false;
  public timeStartedWaiting = 0;
  public totalWaitingTime = 0;
  public served = 0;
  public lost = 0;
}
