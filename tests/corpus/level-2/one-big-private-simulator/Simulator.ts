import assert from 'node:assert';

const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

class Event {
  constructor(public readonly time: number, public readonly eventType: number) {}
}

export class Simulator {
  private static readonly MAX_NUMBER_OF_EVENTS = 100;
  private static readonly SERVICE_TIME = 1.0;

  private events: Event[] = [];
  private numOfEvents = 0;
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public scheduleArrival(time: number): boolean {
    return this.schedule(new Event(time, CUSTOMER_ARRIVE));
  }

  public run(): void {
    while (this.numOfEvents > 0) {
      this.simulateEvent(this.getNextEarliestEvent());
    }
  }

  public toString(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }

  private schedule(event: Event): boolean {
    if (this.numOfEvents >= Simulator.MAX_NUMBER_OF_EVENTS) return false;
    this.events[this.numOfEvents++] = event;
    return true;
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].time < this.events[earliest].time) earliest = i;
    }
    this.numOfEvents--;
    return this.events.splice(earliest, 1)[0];
  }

  private simulateEvent(event: Event): void {
    switch (event.eventType) {
      case CUSTOMER_ARRIVE:
        if (!this.customerBeingServed) {
          this.serveCustomer(event.time);
        } else if (!this.customerWaiting) {
          this.customerWaiting = true;
          this.timeStartedWaiting = event.time;
        } else {
          this.totalNumOfLostCustomer++;
        }
        break;
      case CUSTOMER_DONE:
        this.customerBeingServed = false;
        if (this.customerWaiting) {
          this.customerWaiting = false;
          this.totalWaitingTime += event.time - this.timeStartedWaiting;
          this.serveCustomer(event.time);
        }
        break;
      default:
        assert.fail(`Unknown event type ${event.eventType}`);
    }
  }

  private serveCustomer(time: number): void {
    this.customerBeingServed = true;
    this.totalNumOfServedCustomer++;
    const scheduled = this.schedule(new Event(time + Simulator.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }
}
