import { Dispatcher } from './Dispatcher';
import { Meter, Slot } from './Meter';

export class Kiosk {
  #heads = 0;
  #lastIn = 0;

  public constructor(private readonly meter: Meter, private readonly dispatcher: Dispatcher) {}

  public enter(now: number): void {
    if (this.#heads === 2) {
      const { counts } = this.meter;
      counts[Slot.LOST]++;
      return;
    }
    this.#lastIn = now;
    if (++this.#heads === 1) {
      this.#attend(now);
    }
  }

  #exit(now: number): void {
    if (--this.#heads > 0) {
      this.#attend(now);
    }
  }

  #attend(now: number, time = now + 1): void {
    this.meter.service(now - this.#lastIn);
    this.dispatcher.plan({ time, act: () => this.#exit(time) });
  }
}
