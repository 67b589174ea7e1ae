import assert from 'node:assert';
import { Event } from './Event';

export class EventQueue {
  private events = new Set<Event>();
  add(e: Event): void { this.events.add(e); }
  get empty(): boolean { return this.events.size === 0; }
  take(): Event {
    let best: Event | undefined;
    for (const e of this.events) if (!best || e.time < best.time) best = e;
    assert(best);
    this.events.delete(best);
    return best;
  }
}
