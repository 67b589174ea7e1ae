export class WaitingRoom<T> {
  readonly #people: T[] = [];
  readonly #size: number;

  constructor(size: number) { this.#size = size; }

  offer(p: T): boolean {
    if (this.#people.length === this.#size) return false;
    this.#people.push(p);
    return true;
  }

  next(): T | undefined { return this.#people.shift(); }
}
