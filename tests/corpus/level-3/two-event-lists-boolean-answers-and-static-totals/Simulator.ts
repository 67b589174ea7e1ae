import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly SERVICE_TIME: number = 1.0;
  private readonly server = new Server();
  private readonly arrivals: Event[];
  private readonly completions: Event[] = [];

  constructor(times: number[]) {
    this.arrivals = times.map((t) => new Event(t, CUSTOMER_ARRIVE)).sort((a, b) => a.time - b.time);
  }

  runSimulator(): void {
    while (this.arrivals.length + this.completions.length > 0) {
      const event = this.getNextEarliestEvent();
      let started: boolean;
      if (event.eventType === CUSTOMER_ARRIVE) {
        started = this.server.arrive(event.time);
      } else {
        started = this.server.done(event.time);
      }
      if (started) {
        this.completions.push(new Event(event.time + this.SERVICE_TIME, CUSTOMER_DONE));
      }
    }
  }

  private getNextEarliestEvent(): Event {
    const nextArrival = this.arrivals[0]?.time ?? Infinity;
    const nextDone = this.completions[0]?.time ?? Infinity;
    const event = nextArrival <= nextDone ? this.arrivals.shift() : this.completions.shift();
    assert(event);
    return event;
  }
}
