import { Event } from './events/Event';
import { mergeSort } from './sorting';

export class FutureEvents implements Iterable<Event> {
  private events: Event[] = [];

  public addAll(more: Event[]): void {
    this.events = mergeSort([...this.events, ...more], (e) => e.time);
  }

  public *[Symbol.iterator](): Iterator<Event> {
    while (this.events.length > 0) {
      yield this.events.shift()!;
    }
  }
}
