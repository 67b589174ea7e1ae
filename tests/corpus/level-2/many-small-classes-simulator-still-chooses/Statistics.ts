export class Statistics {
  #wait = 0;
  #served = 0;
  #lost = 0;

  served(wait: number): void {
    this.#served++;
    this.#wait += wait;
  }

  lost(): void { this.#lost++; }

  toString(): string {
    return `${(this.#served && this.#wait / this.#served).toFixed(3)} ${this.#served} ${this.#lost}`;
  }
}
