import { Event } from './Event';

/** Keeps the events private. */
export class Timeline {
  private readonly events: Event[] = [];

  public getEvents(): Event[] {
    return this.events;
  }

  public hasMore(): boolean {
    return this.events.length > 0;
  }

  public removeEarliest(): Event {
    const earliest = this.events.reduce((a, b) => (b.getTime() < a.getTime() ? b : a));
    this.events.splice(this.events.indexOf(earliest), 1);
    return earliest;
  }
}
