export class Server {
  private busy = false;
  private waitingSince = -1;
  private totalWait = 0;
  private numServed = 0;
  private numLost = 0;
  // both return when the service ends, or null if none was started
  arrive(t: number): number | null {
    if (!this.busy) { this.busy = true; this.numServed++; return t + 1; }
    if (this.waitingSince < 0) { this.waitingSince = t; } else { this.numLost++; }
    return null;
  }
  done(t: number): number | null {
    if (this.waitingSince < 0) { this.busy = false; return null; }
    this.totalWait += t - this.waitingSince;
    this.waitingSince = -1;
    this.numServed++;
    return t + 1;
  }
  getAverage() { return this.numServed == 0 ? 0 : this.totalWait / this.numServed; }
  getServed() { return this.numServed; }
  getLost() { return this.numLost; }
}
