import { Arrivals } from './Arrivals';
import { Result } from './Result';

/*
 * I noticed that events are not needed. The seat is taken exactly when the last
 * accepted customer has not started yet, so two numbers describe the shop.
 */
export class Shop {
  private lastStart = -Infinity;
  private freeAt = -Infinity;

  constructor(private readonly serviceTime: number) {}

  solve(arrivals: Arrivals): Result {
    let wait = 0;
    let served = 0;
    let lost = 0;
    for (const t of arrivals.toArray()) {
      if (t < this.lastStart) {
        lost++;
        continue;
      }
      this.lastStart = Math.max(t, this.freeAt);
      this.freeAt = this.lastStart + this.serviceTime;
      wait += this.lastStart - t;
      served++;
    }
    return new Result(wait, served, lost);
  }
}
