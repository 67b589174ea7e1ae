import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private events: Event[] = [];
  private numOfEvents: number = 0;
  private readonly server: Server = new Server(this);

  /** Adds an event to those still to come. Returns false if there is no room. */
  public scheduleEvent(event: Event): boolean {
    if (this.numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.events[this.numOfEvents] = event;
    this.numOfEvents++;
    return true;
  }

  public runSimulator(): void {
    while (this.numOfEvents > 0) {
      const event = this.getNextEarliestEvent();
      switch (event.eventType) {
        case CUSTOMER_ARRIVE:
          this.server.customerArrives(event.time);
          break;
        case CUSTOMER_DONE:
          this.server.customerDone(event.time);
          break;
        default:
          assert.fail(`Unknown event type ${event.eventType}`);
      }
    }
  }

  public report(): string {
    return this.server.report();
  }

  private getNextEarliestEvent(): Event {
    assert(this.numOfEvents > 0);
    this.numOfEvents--;
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
