import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, NOBODY } from './Constants';
import { Event } from './Event';

export class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private readonly SERVICE_TIME: number = 1.0;
  private events: Event[] = [];
  private numOfEvents = 0;
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;
  private lastCustomerId = 0;
  private servedCustomerId = NOBODY;
  private waitingCustomerId = NOBODY;

  public scheduleEvent(event: Event): boolean {
    if (this.numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.events[this.numOfEvents++] = event;
    return true;
  }

  public runSimulator(): void {
    while (this.numOfEvents > 0) {
      this.simulateEvent(this.getNextEarliestEvent());
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    this.numOfEvents--;
    return this.events.splice(earliest, 1)[0];
  }

  private simulateEvent(event: Event): void {
    switch (event.eventType) {
      case CUSTOMER_ARRIVE:
        this.printStep(event.time, ++this.lastCustomerId, 'arrives');
        if (!this.customerBeingServed) {
          this.serveCustomer(event.time, this.lastCustomerId);
        } else if (!this.customerWaiting) {
          this.customerWaiting = true;
          this.waitingCustomerId = this.lastCustomerId;
          this.timeStartedWaiting = event.time;
          this.printStep(event.time, this.lastCustomerId, 'waits');
        } else {
          this.totalNumOfLostCustomer++;
          this.printStep(event.time, this.lastCustomerId, 'leaves');
        }
        break;
      case CUSTOMER_DONE:
        this.printStep(event.time, this.servedCustomerId, 'done');
        this.customerBeingServed = false;
        if (this.customerWaiting) {
          this.customerWaiting = false;
          this.totalWaitingTime += event.time - this.timeStartedWaiting;
          this.serveCustomer(event.time, this.waitingCustomerId);
        }
        break;
      default:
        assert.fail(`Unknown event type ${event.eventType}`);
    }
  }

  private serveCustomer(time: number, id: number): void {
    this.customerBeingServed = true;
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    this.printStep(time, id, 'served');
    const scheduled = this.scheduleEvent(new Event(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }

  public getTotalWait(): number { return this.totalWaitingTime; }
  public getServed(): number { return this.totalNumOfServedCustomer; }
  public getLost(): number { return this.totalNumOfLostCustomer; }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
