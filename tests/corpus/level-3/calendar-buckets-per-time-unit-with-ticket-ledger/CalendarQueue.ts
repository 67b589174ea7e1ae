import { Event } from './Event';

export class NoMoreEvents extends Error {}

/** One bucket for each whole time unit, so only a few events are sorted at once. */
export class CalendarQueue {
  private buckets: { unit: number; events: Event[] }[] = [];

  enqueue(e: Event): void {
    const unit = Math.floor(e.time);
    let bucket = this.buckets.find((b) => b.unit === unit);
    if (!bucket) {
      bucket = { unit, events: [] };
      this.buckets.push(bucket);
      this.buckets.sort((a, b) => a.unit - b.unit);
    }
    bucket.events.push(e);
    bucket.events.sort((a, b) => a.time - b.time);
  }

  dequeue(): Event {
    if (this.buckets.length === 0) throw new NoMoreEvents();
    const e = this.buckets[0].events.shift()!;
    if (this.buckets[0].events.length === 0) this.buckets.shift();
    return e;
  }
}
