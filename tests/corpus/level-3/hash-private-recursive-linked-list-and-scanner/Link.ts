import { Event } from './Event';

export class Link {
  readonly #event: Event;
  #rest: Link | null;

  constructor(event: Event, rest: Link | null) {
    this.#event = event;
    this.#rest = rest;
  }

  get event(): Event { return this.#event; }
  get rest(): Link | null { return this.#rest; }

  /** Returns the new front of the list. */
  insert(event: Event): Link {
    if (event.precedes(this.#event)) return new Link(event, this);
    this.#rest = this.#rest?.insert(event) ?? new Link(event, null);
    return this;
  }
}
