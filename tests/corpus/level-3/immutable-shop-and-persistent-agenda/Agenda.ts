import { Event } from './Event';

export class Agenda {
  private readonly events: readonly Event[];

  constructor(events: readonly Event[]) {
    this.events = [...events].sort((a, b) => a.time - b.time);
  }

  isEmpty(): boolean {
    return this.events.length === 0;
  }

  plus(more: readonly Event[]): Agenda {
    return new Agenda(this.events.concat(more));
  }

  poll(): [Event, Agenda] {
    const [first, ...rest] = this.events;
    return [first, new Agenda(rest)];
  }
}
