import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';
import { Server } from './Server';

export class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private events: Event[] = [];
  private numOfEvents = 0;
  private lastCustomerId = 0;
  private server = new Server();

  public getServer(): Server { return this.server; }

  /** Adds an event to those still to come. Returns false if there is no room. */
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
      const event = this.getNextEarliestEvent();
      switch (event.getEventType()) {
        case CUSTOMER_ARRIVE:
          this.lastCustomerId++;
          this.server.customerArrives(this, event.getTime(), this.lastCustomerId);
          break;
        case CUSTOMER_DONE:
          this.server.customerDone(this, event.getTime());
          break;
        default:
          assert.fail(`Unknown event type ${event.getEventType()}`);
      }
    }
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
}
