import { Deli } from './Deli';
import { Event } from './Event';
import { EventQueue } from './EventQueue';

export class Engine {
  readonly #queue = new EventQueue();

  public accept([...events]: Iterable<Event>): void {
    events.forEach(this.#queue.offer, this.#queue);
  }

  public run(deli: Deli): void {
    for (const event of this.#queue) {
      this.accept(event.apply(deli));
    }
  }
}
