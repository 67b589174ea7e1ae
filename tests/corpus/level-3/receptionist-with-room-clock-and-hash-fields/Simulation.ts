import { Clock } from './Clock';
import { Receptionist } from './Receptionist';

export class Simulation {
  #clock = new Clock();
  #events: { time: number; end: boolean }[] = [];
  #desk = new Receptionist(this.#clock, (time) => this.#events.push({ time, end: true }));

  constructor(times: Iterable<number>) {
    for (const time of times) this.#events.push({ time, end: false });
  }

  run(): this {
    while (this.#events.length > 0) {
      const event = this.#events.reduce((best, e) => (e.time < best.time ? e : best));
      this.#events = this.#events.filter((e) => e !== event);
      this.#clock.tickTo(event.time);
      event.end ? this.#desk.seeOut() : this.#desk.welcome();
    }
    return this;
  }

  get report(): string {
    const waits = this.#desk.waits.sort((a, b) => a - b); // small ones first, less rounding error
    const mean = waits.length ? waits.reduce((a, b) => a + b) / waits.length : 0;
    return `${mean.toFixed(3)} ${waits.length} ${this.#desk.lost}`;
  }
}
