import assert from 'node:assert';
import { Kind, Event } from './Event';

export class Engine {
  private readonly events: Event[] = [];
  private readonly handlers = new Map<Kind, (time: number) => void>();

  on(kind: Kind, handler: (time: number) => void): void {
    this.handlers.set(kind, handler);
  }

  post(kind: Kind, time: number): void {
    let lo = 0;
    let hi = this.events.length;
    while (lo < hi) {
      const mid = (lo + hi) >>> 1;
      if (this.events[mid].time <= time) {
        lo = mid + 1;
      } else {
        hi = mid;
      }
    }
    this.events.splice(lo, 0, new Event(time, kind));
  }

  run(): void {
    while (this.events.length) {
      const event = this.events.shift()!;
      const handler = this.handlers.get(event.kind);
      assert(handler, `Unknown event type ${event.kind}`);
      handler(event.time);
    }
  }
}
