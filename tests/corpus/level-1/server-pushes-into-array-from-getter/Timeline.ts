import { Event } from './Event';
import { Server } from './Server';

export class Timeline {
  private readonly events: Event[] = [];

  public getEvents(): Event[] {
    return this.events;
  }

  public add(event: Event): void {
    this.events.push(event);
  }

  public play(server: Server): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.getTime() - b.getTime());
      this.events.shift()!.happen(server);
    }
  }
}
