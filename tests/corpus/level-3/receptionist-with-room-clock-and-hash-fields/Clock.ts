export class Clock {
  #now = 0;

  get now(): number {
    return this.#now;
  }

  tickTo(time: number): void {
    if (time < this.#now) throw new RangeError(`cannot go back to ${time}`);
    this.#now = time;
  }
}
