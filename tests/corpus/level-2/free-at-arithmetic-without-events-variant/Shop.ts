import { Result } from './Result';

/**
 * Events turn out not to be needed: it is enough to remember when the
 * server gets free and when the last accepted customer starts.
 */
export class Shop {
  private static readonly SERVICE_TIME = 1;
  private readonly arrivals: number[] = [];

  addArrival(time: number): void {
    this.arrivals.push(time);
  }

  simulate(): Result {
    let freeAt = -Infinity;
    let lastStart = -Infinity;
    let totalWait = 0;
    let served = 0;
    let lost = 0;
    for (const t of [...this.arrivals].sort((a, b) => a - b)) {
      if (t < lastStart) {
        lost++; // the seat is still taken
        continue;
      }
      lastStart = Math.max(t, freeAt);
      freeAt = lastStart + Shop.SERVICE_TIME;
      totalWait += lastStart - t;
      served++;
    }
    return new Result(totalWait, served, lost);
  }
}
