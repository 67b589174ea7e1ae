export class PriorityQueue<T> {
  #data: T[] = [];
  #key: (x: T) => number;

  constructor(key: (x: T) => number) { this.#key = key; }

  get size(): number { return this.#data.length; }

  push(x: T): void {
    this.#data.push(x);
    this.#data.sort((a, b) => this.#key(a) - this.#key(b));
  }

  pop(): T { return this.#data.shift() as T; }
}
