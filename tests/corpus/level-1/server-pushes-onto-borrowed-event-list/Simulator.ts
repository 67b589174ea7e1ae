import { Event, EventType } from './Event';
import { Server } from './Server';
import { Timeline } from './Timeline';

export class Simulator {
  private readonly timeline = new Timeline();
  private readonly server = new Server(this.timeline);

  public addArrival(time: number): void {
    this.timeline.getEvents().push(new Event(time, EventType.Arrival));
  }

  public run(): string {
    while (this.timeline.hasMore()) {
      const event = this.timeline.removeEarliest();
      if (event.isArrival()) {
        this.server.greet(event.getTime());
      } else {
        this.server.farewell(event.getTime());
      }
    }
    return this.server.summary();
  }
}
