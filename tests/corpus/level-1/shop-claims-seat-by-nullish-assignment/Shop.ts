import { Clock } from './Clock';
import { Seat } from './Seat';
import { Visitor } from './Visitor';

export class Shop {
  readonly #seat = new Seat();
  #busy = false;
  #served = 0;
  #lost = 0;
  #wait = 0;

  public constructor(private readonly clock: Clock) {}

  public arrive(now: number): void {
    const visitor = new Visitor(now);
    if (!this.#busy) {
      this.#serve(visitor, now);
      return;
    }
    this.#seat.occupant ??= visitor;
    if (!this.#seat.holds(visitor)) {
      this.#lost++;
    }
  }

  public toString(): string {
    return [(this.#wait / this.#served).toFixed(3), this.#served, this.#lost].join(' ');
  }

  #serve({ since }: Visitor, now: number): void {
    this.#busy = true;
    this.#served++;
    this.#wait += now - since;
    this.clock.at(now + 1, () => this.#finish(now + 1));
  }

  #finish(now: number): void {
    this.#busy = false;
    const next = this.#seat.vacate();
    if (next) {
      this.#serve(next, now);
    }
  }
}
