/** Never changes: add and poll give back a new queue. */
export class PQ<T> {
  constructor(private readonly cmp: (a: T, b: T) => number, private readonly items: readonly T[] = []) {}

  add(x: T): PQ<T> { return new PQ(this.cmp, [...this.items, x].sort(this.cmp)); }

  poll(): [T, PQ<T>] { return [this.items[0], new PQ(this.cmp, this.items.slice(1))]; }

  isEmpty(): boolean { return this.items.length === 0; }
}
