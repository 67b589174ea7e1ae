import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';

export class Simulator {
  private readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private readonly SERVICE_TIME: number = 1.0;
  private events: Event[] = [];
  private numOfEvents: number = 0;
  private customerBeingServed: boolean = false;
  private customerWaiting: boolean = false;
  private timeStartedWaiting: number = 0;
  private totalWaitingTime: number = 0;
  private totalNumOfServedCustomer: number = 0;
  private totalNumOfLostCustomer: number = 0;

  /** Returns false if there is no room. */
  public scheduleEvent(event: Event): boolean {
    if (this.numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.events[this.numOfEvents] = event;
    this.numOfEvents++;
    return true;
  }

  public run(): void {
    while (this.numOfEvents > 0) {
      this.simulateEvent(this.getNextEarliestEvent());
    }
  }

  public printResult(): void {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    console.log(`${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`);
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].getTime() < this.events[earliest].getTime()) {
        earliest = i;
      }
    }
    this.numOfEvents--;
    return this.events.splice(earliest, 1)[0];
  }

  private simulateEvent(event: Event): void {
    switch (event.getEventType()) {
      case CUSTOMER_ARRIVE:
        if (!this.customerBeingServed) {
          this.serveCustomer(event.getTime());
        } else if (!this.customerWaiting) {
          this.customerWaiting = true;
          this.timeStartedWaiting = event.getTime();
        } else {
          this.totalNumOfLostCustomer++;
        }
        break;
      case CUSTOMER_DONE:
        this.customerBeingServed = false;
        if (this.customerWaiting) {
          this.customerWaiting = false;
          this.totalWaitingTime += event.getTime() - this.timeStartedWaiting;
          this.serveCustomer(event.getTime());
        }
        break;
      default:
        assert.fail('Unknown event type');
    }
  }

  private serveCustomer(time: number): void {
    this.customerBeingServed = true;
    this.totalNumOfServedCustomer++;
    const scheduled = this.scheduleEvent(new Event(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }
}
