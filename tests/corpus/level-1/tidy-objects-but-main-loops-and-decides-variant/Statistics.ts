export class Statistics {
  #wait = 0;
  #served = 0;
  #lost = 0;

  recordServed(wait: number): void {
    this.#served++;
    this.#wait += wait;
  }

  recordLost(): void { this.#lost++; }

  toString(): string {
    return `${(this.#wait / Math.max(1, this.#served)).toFixed(3)} ${this.#served} ${this.#lost}`;
  }
}
