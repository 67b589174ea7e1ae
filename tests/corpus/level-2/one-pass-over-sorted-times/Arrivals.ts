/** The arrival times, kept from earliest to latest. */
export class Arrivals {
  private readonly times: number[] = [];

  add(time: number): void {
    if (Number.isNaN(time) || time < 0) {
      throw new RangeError('not an arrival time: ' + time);
    }
    let lo = 0;
    let hi = this.times.length;
    while (lo < hi) {
      const mid = (lo + hi) >> 1;
      if (this.times[mid] <= time) lo = mid + 1;
      else hi = mid;
    }
    this.times.splice(lo, 0, time);
  }

  toArray(): number[] {
    return [...this.times];
  }
}
