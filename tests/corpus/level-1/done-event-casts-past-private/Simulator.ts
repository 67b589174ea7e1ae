import { Event } from './Event';

export class Simulator {
  private events: Event[] = [];

  public schedule(event: Event): void {
    this.events.push(event);
  }

  public run(): void {
    while (this.events.length !== 0) {
      const first = this.events.reduce((a, b) => (b.time < a.time ? b : a));
      this.events = this.events.filter((e) => e !== first);
      first.fire(this);
    }
  }
}
