import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private events: Event[] = [];
  private numOfEvents: number = 0;
  private lastCustomerId: number = 0;
  private server: Server = new Server(this);

  public scheduleEventInSimulator(event: Event): boolean {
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
          this.lastCustomerId++;
          this.server.arrive(event.time, this.lastCustomerId);
          break;
        case CUSTOMER_DONE:
          this.server.done(event.time);
          break;
        default:
          assert.fail(`Unknown event type ${event.eventType}`);
      }
    }
  }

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

  public result(): string {
    const served = this.server.getServed();
    const averageWait = served === 0 ? 0 : this.server.getTotalWait() / served;
    return `${averageWait.toFixed(3)} ${served} ${this.server.getLost()}`;
  }
}
