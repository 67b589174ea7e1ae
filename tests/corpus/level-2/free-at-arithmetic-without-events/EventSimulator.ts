/**
 * Every service takes the same time, so it is enough to remember when the
 * last accepted customer starts and when the server is free again.
 */
export class EventSimulator {
  private static readonly SERVICE_TIME = 1;

  private readonly arrivals: number[];
  private lastStart = -Infinity;
  private freeAt = -Infinity;
  private totalWait = 0;
  private served = 0;

  constructor(arrivals: number[]) {
    this.arrivals = [...arrivals].sort((a, b) => a - b);
  }

  simulate(): void {
    for (const t of this.arrivals) {
      if (t <= this.lastStart && this.lastStartWasDelayed) {
        continue; // somebody is still waiting
      }
      this.lastStartWasDelayed = t <= this.freeAt;
      this.lastStart = Math.max(t, this.freeAt);
      this.freeAt = this.lastStart + EventSimulator.SERVICE_TIME;
      this.totalWait += this.lastStart - t;
      this.served++;
    }
  }

  describe(): string {
    const lost = this.arrivals.length - this.served;
    const mean = this.served > 0 ? this.totalWait / this.served : 0;
    return `${mean.toFixed(3)} ${this.served} ${lost}`;
  }

  private lastStartWasDelayed = false;
}
