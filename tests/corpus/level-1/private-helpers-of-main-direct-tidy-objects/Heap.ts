export class Heap<T> {
  private items: T[] = [];
  constructor(private key: (x: T) => number) {}

  // not really a heap yet
  add(x: T) {
    const at = this.items.findIndex(y => this.key(y) > this.key(x));
    this.items.splice(at < 0 ? this.items.length : at, 0, x);
  }

  poll(): T | undefined {
    return this.items.shift();
  }
}
