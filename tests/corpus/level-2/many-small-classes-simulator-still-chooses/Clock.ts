export class Clock {
  #now = 0;

  get now(): number { return this.#now; }

  advanceTo(t: number): void {
    if (t < this.#now) throw new RangeError('time went backwards');
    this.#now = t;
  }
}
