import { NOBODY } from './Constants';
import { Event } from './Event';

export class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  public readonly SERVICE_TIME: number = 1.0;

  /** The events still to come. They are not in time order. */
  public events: Event[] = [];
  public numOfEvents: number = 0;

  public customerBeingServed: boolean = false;
  public customerWaiting: boolean = false;

  /** When the waiting customer arrived. */
  public timeStartedWaiting: number = 0;

  public totalWaitingTime: number = 0;
  public totalNumOfServedCustomer: number = 0;
  public totalNumOfLostCustomer: number = 0;

  /** Customers are numbered from 1 as they arrive. */
  public lastCustomerId: number = 0;
  public servedCustomerId: number = NOBODY;
  public waitingCustomerId: number = NOBODY;
}
