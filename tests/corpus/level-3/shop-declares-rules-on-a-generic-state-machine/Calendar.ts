export class Calendar<I> implements Iterable<[number, I]> {
  private times: number[] = [];
  private inputs: I[] = [];

  book(time: number, input: I): void {
    let lo = 0, hi = this.times.length;
    while (lo < hi) {
      const mid = (lo + hi) >> 1;
      if (this.times[mid] <= time) lo = mid + 1;
      else hi = mid;
    }
    this.times.splice(lo, 0, time);
    this.inputs.splice(lo, 0, input);
  }

  *[Symbol.iterator](): Iterator<[number, I]> {
    while (this.times.length) yield [this.times.shift()!, this.inputs.shift()!];
  }
}
