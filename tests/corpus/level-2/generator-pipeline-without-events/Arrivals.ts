export class Arrivals implements Iterable<number> {
  readonly #times: Float64Array;

  public constructor(text: string) {
    this.#times = Float64Array.from(text.match(/\S+/g) ?? [], Number).sort();
  }

  public *[Symbol.iterator](): Iterator<number> {
    yield* this.#times;
  }
}
