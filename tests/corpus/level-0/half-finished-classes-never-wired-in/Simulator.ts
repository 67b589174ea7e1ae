import { Event } from './Event';

export class Simulator {
  public readonly SERVICE_TIME = 1.0;
  public events: Event[] = [];
  public numOfEvents = 0;
  public customerBeingServed = false;
  public customerWaiting = false;
  public timeStartedWaiting = 0;
  public totalWaitingTime = 0;
  public totalNumOfServedCustomer = 0;
  public totalNumOfLostCustomer = 0;
}
