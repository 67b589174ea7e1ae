import { Statistics } from './Statistics';
import { Scheduler } from './Scheduler';

const SERVICE_TIME = 1.0;

export class Shop {
  #busy = false;
  #waitingSince: number | null = null;

  constructor(private readonly clock: Scheduler, private readonly stats: Statistics) {}

  readonly arrive = (): void => {
    if (!this.#busy) {
      this.#serve(this.clock.now);
    } else if (this.#waitingSince === null) {
      this.#waitingSince = this.clock.now;
    } else {
      this.stats.recordLost();
    }
  };

  #serve(since: number): void {
    this.#busy = true;
    this.stats.recordServed(this.clock.now - since);
    this.clock.after(SERVICE_TIME, this.#finish.bind(this));
  }

  #finish(): void {
    const since = this.#waitingSince;
    this.#busy = false;
    this.#waitingSince = null;
    if (since !== null) {
      this.#serve(since);
    }
  }
}
