import assert from 'node:assert';
import { CUSTOMER_DONE, Event } from './Event';

export class Server {
  private readonly SERVICE_TIME = 1.0;
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private numServed = 0;
  private numLost = 0;

  public customerArrives(time: number): Event | null {
    if (!this.customerBeingServed) {
      return this.serveCustomer(time);
    } else if (!this.customerWaiting) {
      this.customerWaiting = true;
      this.timeStartedWaiting = time;
    } else {
      this.numLost++;
    }
    return null;
  }

  public customerDone(time: number): Event | null {
    this.customerBeingServed = false;
    if (!this.customerWaiting) return null;
    this.customerWaiting = false;
    this.totalWaitingTime += time - this.timeStartedWaiting;
    return this.serveCustomer(time);
  }

  private serveCustomer(time: number): Event {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.numServed++;
    return new Event(time + this.SERVICE_TIME, CUSTOMER_DONE);
  }

  public getTotalWaitingTime(): number { return this.totalWaitingTime; }
  public getNumServed(): number { return this.numServed; }
  public getNumLost(): number { return this.numLost; }
}
