import { Event } from './Event';

export class EventQueue {
  #events: Event[] = [];

  public offer(event: Event): void {
    this.#events = [...this.#events, event].sort((a, b) => a.time - b.time);
  }

  public [Symbol.iterator](): Iterator<Event> {
    return {
      next: () => this.#events.length > 0 ?
        { done: false, value: this.#events.shift()! } :
        { done: true, value: undefined },
    };
  }
}
