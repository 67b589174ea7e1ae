import { EventSource } from './EventSource';
import { Waiter } from './Waiter';

export class Door implements EventSource {
  private readonly times: Float64Array;
  private cursor = 0;

  constructor(times: number[], private readonly waiter: Waiter) {
    this.times = Float64Array.from(times).sort();
  }

  nextTime(): number {
    return this.cursor < this.times.length ? this.times[this.cursor] : Infinity;
  }

  fire(): void {
    this.waiter.welcome(this.times[this.cursor++]);
  }
}
