import { Event } from './Event';

export class Teller {
  static readonly #SERVICE_TIME = 1;
  #people = 0;
  #lastArrival = 0;
  #wait = 0;
  #served = 0;
  #lost = 0;

  get served(): number { return this.#served; }
  get lost(): number { return this.#lost; }
  get averageWait(): number { return this.#served === 0 ? 0 : this.#wait / this.#served; }

  arrive(now: number): Event | null {
    if (this.#people === 2) {
      this.#lost++;
      return null;
    }
    this.#lastArrival = now;
    return ++this.#people === 1 ? this.#begin(now) : null;
  }

  depart(now: number): Event | null {
    return --this.#people > 0 ? this.#begin(now) : null;
  }

  #begin(now: number): Event {
    this.#served++;
    this.#wait += now - this.#lastArrival;
    return new Event(now + Teller.#SERVICE_TIME, false);
  }
}
