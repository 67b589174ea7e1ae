import { Event } from './Event';

export class Simulator {
  public readonly SERVICE_TIME = 1.0;
  public events: Event[] = [];
  public numOfEvents = 0;
  public customerBeingServed = false;
  public customerWaiting = false;
  public timeStartedWaiting = 0;
  public totalWaitingTime = 0;
  public served = 0;
  public lost = 0;
}
