import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, NOBODY, Event } from './Event';

export class Simulator {
  private readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private readonly SERVICE_TIME: number = 1.0;

  /** The events still to come. They are not in time order. */
  private events: Event[] = [];
  private numOfEvents: number = 0;

  private customerBeingServed: boolean = false;
  private customerWaiting: boolean = false;

  /** When the waiting customer arrived. */
  private timeStartedWaiting: number = 0;

  private totalWaitingTime: number = 0;
  private totalNumOfServedCustomer: number = 0;
  private totalNumOfLostCustomer: number = 0;

  /** Customers are numbered from 1 as they arrive. */
  private lastCustomerId: number = 0;
  private servedCustomerId: number = NOBODY;
  private waitingCustomerId: number = NOBODY;

  /** Adds an event to those still to come. Returns false if there is no room. */
  public scheduleEventInSimulator(event: Event): boolean {
    if (this.numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.events[this.numOfEvents] = event;
    this.numOfEvents++;
    return true;
  }

  /** Runs events in time order until none is left. */
  public runSimulator(): void {
    while (this.numOfEvents > 0) {
      const event = this.getNextEarliestEvent();
      this.simulateEvent(event);
    }
  }

  /**
   * Removes the earliest event and returns it. Of two events at the same time,
   * the one that was scheduled first comes first.
   */
  private getNextEarliestEvent(): Event {
    assert(this.numOfEvents > 0);
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    const event = this.events[earliest];
    this.events.splice(earliest, 1);
    this.numOfEvents--;
    return event;
  }

  /** Changes the shop as the event demands. This may schedule another event. */
  private simulateEvent(event: Event): void {
    switch (event.eventType) {
      case CUSTOMER_ARRIVE:
        this.lastCustomerId++;
        this.printStep(event.time, this.lastCustomerId, 'arrives');
        if (!this.customerBeingServed) {
          this.serveCustomer(event.time, this.lastCustomerId);
        } else if (!this.customerWaiting) {
          this.makeCustomerWait(event.time, this.lastCustomerId);
        } else {
          this.customerLeaves(event.time, this.lastCustomerId);
        }
        break;
      case CUSTOMER_DONE:
        this.printStep(event.time, this.servedCustomerId, 'done');
        this.customerBeingServed = false;
        this.servedCustomerId = NOBODY;
        if (this.customerWaiting) {
          this.serveWaitingCustomer(event.time);
        }
        break;
      default:
        assert.fail(`Unknown event type ${event.eventType}`);
    }
  }

  /** Starts a service and schedules its end. The server must be idle. */
  private serveCustomer(time: number, id: number): void {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    this.printStep(time, id, 'served');

    // There is always room, because the event being run has just been removed.
    const done = new Event(time + this.SERVICE_TIME, CUSTOMER_DONE);
    const scheduled = this.scheduleEventInSimulator(done);
    assert(scheduled);
  }

  /** Seats a customer. The server must be busy and the seat free. */
  private makeCustomerWait(time: number, id: number): void {
    assert(this.customerBeingServed && !this.customerWaiting);
    this.customerWaiting = true;
    this.waitingCustomerId = id;
    this.timeStartedWaiting = time;
    this.printStep(time, id, 'waits');
  }

  /** Ends the waiting customer's wait and serves them. Someone must be waiting. */
  private serveWaitingCustomer(time: number): void {
    assert(this.customerWaiting);
    const id = this.waitingCustomerId;
    this.customerWaiting = false;
    this.waitingCustomerId = NOBODY;
    this.totalWaitingTime += time - this.timeStartedWaiting;
    this.serveCustomer(time, id);
  }

  /** Turns a customer away. The server must be busy and the seat taken. */
  private customerLeaves(time: number, id: number): void {
    assert(this.customerBeingServed && this.customerWaiting);
    this.totalNumOfLostCustomer++;
    this.printStep(time, id, 'leaves');
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }

  public report(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
