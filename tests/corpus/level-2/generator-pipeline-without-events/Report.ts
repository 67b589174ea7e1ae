export class Report {
  #total = 0;
  #served = 0;
  #lost = 0;

  public absorb(waits: Iterable<number | null>): void {
    for (const wait of waits) {
      wait === null ? this.#lost++ : (this.#served++, this.#total += wait);
    }
  }

  public toString(): string {
    return `${(this.#total / this.#served).toFixed(3)} ${this.#served} ${this.#lost}`;
  }
}
