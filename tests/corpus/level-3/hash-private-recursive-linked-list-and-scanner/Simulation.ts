import { Event } from './Event';
import { Link } from './Link';
import { Teller } from './Teller';

export class Simulation {
  #head: Link | null = null;

  schedule(event: Event): void {
    this.#head = this.#head ? this.#head.insert(event) : new Link(event, null);
  }

  run(teller: Teller): void {
    while (this.#head !== null) {
      const event = this.#head.event;
      this.#head = this.#head.rest;
      const result = event.deliverTo(teller);
      if (result !== null) this.schedule(result);
    }
  }
}
