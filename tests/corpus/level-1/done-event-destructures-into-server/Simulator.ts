import { Event } from './Event';

export class Simulator {
  private events: Event[] = [];

  public schedule(...events: Event[]): void {
    this.events = [...this.events, ...events].sort(({ time: a }, { time: b }) => a - b);
  }

  public run(): void {
    while (this.events.length > 0) {
      let first: Event;
      [first, ...this.events] = this.events;
      this.schedule(...first.happen());
    }
  }
}
