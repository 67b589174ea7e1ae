import { Happening } from './Happening';

export class Bakery implements IterableIterator<Happening> {
  readonly #upcoming: Happening[] = [];
  #atCounter: number | null = null;
  #onStool: number | null = null;
  readonly #sums = { waited: 0, fed: 0, hungry: 0 };

  public [Symbol.iterator](): this {
    return this;
  }

  public next(): IteratorResult<Happening> {
    const value = this.#upcoming.sort((a, b) => +a - +b).shift();
    return value ? { value, done: false } : { value, done: true };
  }

  public announce(time: number): void {
    this.#upcoming.push(new Happening(time, () => this.#enter(time)));
  }

  public result(): string {
    const { waited, fed, hungry } = this.#sums;
    return `${(waited / fed).toFixed(3)} ${fed} ${hungry}`;
  }

  #enter(time: number): void {
    if (this.#onStool !== null) {
      this.#sums.hungry++;
      return;
    }
    this.#onStool = time;
    this.#atCounter ?? this.#advance(time);
  }

  #advance(time: number): void {
    [this.#atCounter, this.#onStool] = [this.#onStool, null];
    if (this.#atCounter !== null) {
      this.#sums.fed++;
      this.#sums.waited += time - this.#atCounter;
      this.#upcoming.push(new Happening(time + 1, () => this.#advance(time + 1)));
    }
  }
}
