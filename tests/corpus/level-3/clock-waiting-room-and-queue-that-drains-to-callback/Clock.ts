import assert from 'node:assert';

export class Clock {
  #time = 0;

  get time(): number { return this.#time; }

  advance(to: number): void {
    assert(to >= this.#time, 'cannot go back in time');
    this.#time = to;
  }
}
