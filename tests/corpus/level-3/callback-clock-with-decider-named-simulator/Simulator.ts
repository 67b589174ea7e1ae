import { Clock } from "./Clock";

const SERVICE_TIME = 1;
const SEATS = 1;

// simulates the person behind the counter
export class Simulator {
  readonly #clock: Clock;
  readonly #line: number[] = [];
  readonly #waits: number[] = [];
  #working = false;
  #turnedAway = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  walkIn() {
    if (!this.#working) this.#work(this.#clock.now);
    else if (this.#line.length < SEATS) this.#line.push(this.#clock.now);
    else this.#turnedAway++;
  }

  stats() {
    const n = this.#waits.length;
    const sum = this.#waits.reduce((a, b) => a + b, 0);
    return `${(n ? sum / n : 0).toFixed(3)} ${n} ${this.#turnedAway}`;
  }

  #work(cameAt: number) {
    this.#working = true;
    this.#waits.push(this.#clock.now - cameAt);
    this.#clock.after(SERVICE_TIME, () => {
      this.#working = false;
      const next = this.#line.shift();
      if (next !== undefined) this.#work(next);
    });
  }
}
