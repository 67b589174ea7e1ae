import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { Shop } from './Shop';

export class Simulator {
  private events: Event[] = [];
  private shop: Shop = new Shop();
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  schedule(event: Event): void {
    this.events.push(event);
  }

  run(): void {
    while (this.events.length > 0) {
      const event = this.getNextEarliestEvent();
      const time = event.getTime();
      switch (event.getEventType()) {
        case CUSTOMER_ARRIVE:
          this.shop.setLastCustomerId(this.shop.getLastCustomerId() + 1);
          this.printStep(time, this.shop.getLastCustomerId(), 'arrives');
          if (!this.shop.isCustomerBeingServed()) {
            this.shop.setCustomerBeingServed(true);
            this.serveCustomer(time);
          } else if (!this.shop.isCustomerWaiting()) {
            this.shop.setCustomerWaiting(true);
            this.shop.setTimeStartedWaiting(time);
          } else {
            this.totalNumOfLostCustomer++;
          }
          break;
        case CUSTOMER_DONE:
          if (this.shop.isCustomerWaiting()) {
            this.shop.setCustomerWaiting(false);
            this.totalWaitingTime += time - this.shop.getTimeStartedWaiting();
            this.serveCustomer(time);
          } else {
            this.shop.setCustomerBeingServed(false);
          }
          break;
        default:
          assert.fail(`Unknown event type ${event.getEventType()}`);
      }
    }
  }

  getResult(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }

  private serveCustomer(time: number): void {
    this.totalNumOfServedCustomer++;
    this.schedule(new Event(time + 1.0, CUSTOMER_DONE));
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].getTime() < this.events[earliest].getTime()) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
