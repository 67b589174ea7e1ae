export class Deli {
  #present: number[] = [];
  readonly #waits: number[] = [];
  #lost = 0;

  public get waits(): readonly number[] {
    return this.#waits;
  }

  public get lost(): number {
    return this.#lost;
  }

  public *enter(time: number): Generator<number> {
    const { length } = this.#present;
    length < 2 ? this.#present.push(time) : this.#lost++;
    if (length === 0) {
      yield* this.#slice(time);
    }
  }

  public *exit(time: number): Generator<number> {
    [, ...this.#present] = this.#present;
    if (this.#present.length > 0) {
      yield* this.#slice(time);
    }
  }

  *#slice(time: number): Generator<number> {
    this.#waits.push(time - this.#present[0]);
    yield time + 1;
  }
}
