export class Heap {
  readonly #times = new Float64Array(128);
  readonly #kinds = new Uint8Array(128);
  #size = 0;

  public get empty(): boolean {
    return this.#size === 0;
  }

  public insert(time: number, kind: number): void {
    let i = this.#size++;
    [this.#times[i], this.#kinds[i]] = [time, kind];
    for (let up; i > 0 && this.#times[up = (i - 1) >> 1] > time; i = up) {
      this.#swap(i, up);
    }
  }

  public extract(): [time: number, kind: number] {
    this.#swap(0, --this.#size);
    for (let i = 0, child = 1; child < this.#size; i = child, child = 2 * i + 1) {
      if (child + 1 < this.#size && this.#times[child + 1] < this.#times[child]) {
        child++;
      }
      if (this.#times[i] <= this.#times[child]) {
        break;
      }
      this.#swap(i, child);
    }
    return [this.#times[this.#size], this.#kinds[this.#size]];
  }

  #swap(i: number, j: number): void {
    for (const column of [this.#times, this.#kinds]) {
      [column[i], column[j]] = [column[j], column[i]];
    }
  }
}
