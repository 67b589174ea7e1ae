import { Calendar } from './Calendar';
import { Event } from './Event';
import { Policy } from './Policy';

export class Simulator {
  private readonly calendar = new Calendar<Event>();
  arrivalAt(time: number): void { this.calendar.book({ time, run: p => p.arrival(time) }); }
  run(policy: Policy): void {
    for (const event of this.calendar.drain()) {
      const next = event.run(policy);
      if (next) this.calendar.book(next);
    }
  }
}
