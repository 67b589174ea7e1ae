import { Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private readonly events: Event[];

  public constructor(initial: Event[]) {
    this.events = [...initial];
  }

  public run(server: Server): void {
    while (this.events.length > 0) {
      const followUps = this.getNextEarliestEvent().simulate(server);
      this.events.push(...followUps);
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].getTime() < this.events[earliest].getTime()) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
