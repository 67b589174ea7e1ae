import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';
import { Server } from './Server';

export class Simulator {
  public static readonly MAX_NUMBER_OF_EVENTS = 100;
  private events: Event[] = new Array(Simulator.MAX_NUMBER_OF_EVENTS);
  private numOfEvents = 0;

  constructor(private server: Server) {}

  public scheduleEvent(event: Event): boolean {
    if (this.numOfEvents >= Simulator.MAX_NUMBER_OF_EVENTS) return false;
    this.events[this.numOfEvents] = event;
    this.numOfEvents++;
    return true;
  }

  public run(): void {
    while (this.numOfEvents > 0) {
      const event = this.getNextEarliestEvent();
      let next: Event | null = null;
      switch (event.getEventType()) {
        case CUSTOMER_ARRIVE:
          next = this.server.customerArrives(event.getTime());
          break;
        case CUSTOMER_DONE:
          next = this.server.customerDone(event.getTime());
          break;
        default:
          assert.fail('Unknown event type');
      }
      if (next !== null) {
        const scheduled = this.scheduleEvent(next);
        assert(scheduled);
      }
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].getTime() < this.events[earliest].getTime()) earliest = i;
    }
    const event = this.events[earliest];
    for (let i = earliest; i < this.numOfEvents - 1; i++) this.events[i] = this.events[i + 1];
    this.numOfEvents--;
    return event;
  }
}
