/** Iterating takes things out in time order. It is OK to add while iterating. */
export class Agenda<T extends { readonly time: number }> implements Iterable<T> {
  #items: T[] = [];

  add(item: T): this {
    this.#items.unshift(item);
    // latest first, so that pop() gives the earliest
    this.#items.sort((a, b) => b.time - a.time);
    return this;
  }

  *[Symbol.iterator](): Iterator<T> {
    while (this.#items.length > 0) {
      yield this.#items.pop()!;
    }
  }
}
