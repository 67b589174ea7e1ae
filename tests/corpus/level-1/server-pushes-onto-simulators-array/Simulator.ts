import { CUSTOMER_ARRIVE } from './Constants';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly events: Event[] = [];

  constructor(private readonly server: Server) {}

  scheduleArrival(time: number): void {
    this.events.push(new Event(time, CUSTOMER_ARRIVE));
  }

  run(): void {
    while (this.events.length > 0) {
      const event = this.getNextEarliestEvent();
      if (event.eventType === CUSTOMER_ARRIVE) {
        this.server.arrive(event.time, this.events);
      } else {
        this.server.done(event.time, this.events);
      }
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
