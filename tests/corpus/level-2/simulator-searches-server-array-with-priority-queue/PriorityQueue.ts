export class PriorityQueue<T> {
  private data: T[] = [];
  constructor(private cmp: (a: T, b: T) => number) {}
  offer(x: T): boolean { this.data.push(x); this.data.sort(this.cmp); return true; }
  poll(): T | null { return this.data.shift() ?? null; }
  peek(): T | null { return this.data[0] ?? null; }
  size(): number { return this.data.length; }
}
