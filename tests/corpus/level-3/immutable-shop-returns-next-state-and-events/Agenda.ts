import { Event } from './Event';

export class Agenda {
  private constructor(private readonly items: readonly Event[]) {}
  static empty(): Agenda { return new Agenda([]); }
  with(more: readonly Event[]): Agenda { return new Agenda(this.items.concat(more).sort((a, b) => a.time - b.time)); }
  isEmpty(): boolean { return this.items.length === 0; }
  poll(): [Event, Agenda] { return [this.items[0], new Agenda(this.items.slice(1))]; }
}
