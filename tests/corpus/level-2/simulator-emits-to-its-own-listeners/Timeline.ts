export class Timeline<T extends { time: number }> {
  #list: T[] = [];

  put(item: T): void {
    const i = this.#list.findLastIndex((x) => x.time <= item.time);
    this.#list.splice(i + 1, 0, item);
  }

  *drain(): Generator<T> {
    while (this.#list.length > 0) yield this.#list.shift()!;
  }
}
