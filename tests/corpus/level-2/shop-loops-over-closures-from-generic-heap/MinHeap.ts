export class MinHeap<T> {
  #nodes: { key: number; value: T }[] = [];

  get size(): number {
    return this.#nodes.length;
  }

  insert(key: number, value: T): void {
    let i = this.#nodes.push({ key, value }) - 1;
    while (i > 0 && this.#nodes[(i - 1) >> 1].key > key) {
      this.#swap(i, (i - 1) >> 1);
      i = (i - 1) >> 1;
    }
  }

  extract(): T {
    this.#swap(0, this.size - 1);
    const top = this.#nodes.pop()!;
    for (let i = 0, c = 1; c < this.size; i = c, c = 2 * c + 1) {
      if (c + 1 < this.size && this.#nodes[c + 1].key < this.#nodes[c].key) c++;
      if (this.#nodes[i].key <= this.#nodes[c].key) break;
      this.#swap(i, c);
    }
    return top.value;
  }

  #swap(i: number, j: number): void {
    [this.#nodes[i], this.#nodes[j]] = [this.#nodes[j], this.#nodes[i]];
  }
}
