import { Event } from './Event';

export abstract class Simulator {
  private readonly events: Event[] = [];

  public schedule(event: Event): void {
    this.events.push(event);
  }

  /** Runs events in time order until none is left. */
  public run(): void {
    while (this.events.length > 0) {
      this.simulateEvent(this.getNextEarliestEvent());
    }
  }

  protected abstract simulateEvent(event: Event): void;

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
