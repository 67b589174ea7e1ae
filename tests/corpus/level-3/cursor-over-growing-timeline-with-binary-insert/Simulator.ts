import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  // Nothing is ever removed, so afterwards this is the history of the day.
  private readonly timeline: Event[] = [];

  insert(event: Event): void {
    let lo = 0;
    let hi = this.timeline.length;
    while (lo < hi) {
      const mid = Math.floor((lo + hi) / 2);
      if (this.timeline[mid].time <= event.time) lo = mid + 1;
      else hi = mid;
    }
    this.timeline.splice(lo, 0, event);
  }

  run(server: Server): void {
    for (let i = 0; i < this.timeline.length; i++) {
      const end = server.process(this.timeline[i]);
      if (!Number.isNaN(end)) this.insert(new Event(end, 'done'));
    }
  }

  history(): readonly Event[] { return this.timeline; }
}
