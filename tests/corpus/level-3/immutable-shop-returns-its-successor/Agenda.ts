import { Event } from './Event';
import { Pair } from './Pair';

export class Agenda {
  constructor(private readonly events: readonly Event[] = []) {}

  plus(more: readonly Event[]): Agenda {
    return new Agenda(this.events.concat(more).sort((a, b) => a.time - b.time));
  }

  isEmpty(): boolean {
    return this.events.length === 0;
  }

  poll(): Pair<Event, Agenda> {
    return Pair.of(this.events[0], new Agenda(this.events.slice(1)));
  }
}
