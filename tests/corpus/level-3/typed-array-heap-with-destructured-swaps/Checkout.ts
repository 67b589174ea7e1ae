export class Checkout {
  readonly #lane = new Float64Array(2);
  readonly #totals = new Float64Array(3);
  #length = 0;

  public join(time: number, endAt: (time: number) => void): void {
    if (this.#length === this.#lane.length) {
      this.#totals[2]++;
      return;
    }
    this.#lane[this.#length++] = time;
    if (this.#length === 1) {
      endAt(this.#scan(time));
    }
  }

  public pay(time: number, endAt: (time: number) => void): void {
    this.#lane.copyWithin(0, 1);
    if (--this.#length > 0) {
      endAt(this.#scan(time));
    }
  }

  public receipt(): string {
    const [wait, served, lost] = this.#totals;
    return `${(wait / served).toFixed(3)} ${served} ${lost}`;
  }

  #scan(time: number): number {
    const [wait, served] = this.#totals;
    this.#totals.set([wait + (time - this.#lane[0]), served + 1]);
    return time + 1;
  }
}
