export class Barber {
  #cutting = false;
  #cuts = 0;
  #delay = 0;

  get free(): boolean { return !this.#cutting; }

  cut(since: number, now: number): number {
    this.#cutting = true;
    this.#cuts++;
    this.#delay += now - since;
    return now + 1;
  }

  rest(): void { this.#cutting = false; }

  record(): string {
    return `${(this.#cuts ? this.#delay / this.#cuts : 0).toFixed(3)} ${this.#cuts}`;
  }
}
