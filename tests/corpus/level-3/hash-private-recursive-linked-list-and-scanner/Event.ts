import { Teller } from './Teller';

export class Event {
  readonly #time: number;
  readonly #arrival: boolean;

  constructor(time: number, arrival: boolean) {
    this.#time = time;
    this.#arrival = arrival;
  }

  precedes(other: Event): boolean {
    return this.#time < other.#time;
  }

  deliverTo(teller: Teller): Event | null {
    return this.#arrival ? teller.arrive(this.#time) : teller.depart(this.#time);
  }
}
