import { Event } from './Event';

export class Agenda {
  private readonly events: readonly Event[];

  constructor(events: readonly Event[]) {
    this.events = events.toSorted((a, b) => a.time - b.time);
  }

  get empty(): boolean { return this.events.length === 0; }
  get first(): Event { return this.events[0]; }

  advance(extra: readonly Event[]): Agenda {
    return new Agenda([...this.events.slice(1), ...extra]);
  }
}
