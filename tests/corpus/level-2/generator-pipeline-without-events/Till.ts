export class Till {
  #lastStart = -Infinity;

  /** Yields each customer's wait, or null for one who leaves. */
  public *process(arrivals: Iterable<number>): Generator<number | null> {
    for (const time of arrivals) {
      if (time < this.#lastStart) {
        yield null;
      } else {
        this.#lastStart = Math.max(time, this.#lastStart + 1);
        yield this.#lastStart - time;
      }
    }
  }
}
