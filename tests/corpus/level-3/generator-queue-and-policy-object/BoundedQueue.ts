export class BoundedQueue<T> {
  private items: T[] = [];
  constructor(private readonly capacity: number) {}
  offer(x: T): boolean { return this.items.length < this.capacity && this.items.push(x) > 0; }
  poll(): T | undefined { return this.items.shift(); }
}
