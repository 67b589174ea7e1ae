import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Event } from './Event';

export class Shop {
  /** The events still to come. They are not in time order. */
  private events: Event[] = [];
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  expect(time: number): void {
    this.events.push(new Event(time, CUSTOMER_ARRIVE));
  }

  hasEvents(): boolean {
    return this.events.length > 0;
  }

  getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }

  customerArrives(time: number): void {
    if (!this.customerBeingServed) {
      this.serveCustomer(time);
    } else if (!this.customerWaiting) {
      this.customerWaiting = true;
      this.timeStartedWaiting = time;
    } else {
      this.totalNumOfLostCustomer++;
    }
  }

  customerDone(time: number): void {
    this.customerBeingServed = false;
    if (this.customerWaiting) {
      this.customerWaiting = false;
      this.totalWaitingTime += time - this.timeStartedWaiting;
      this.serveCustomer(time);
    }
  }

  result(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }

  private serveCustomer(time: number): void {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.totalNumOfServedCustomer++;
    this.events.push(new Event(time + 1.0, CUSTOMER_DONE));
  }
}
