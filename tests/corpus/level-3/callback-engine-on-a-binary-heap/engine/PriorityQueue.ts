function swap<T>(array: T[], i: number, j: number): void {
  const tmp = array[i];
  array[i] = array[j];
  array[j] = tmp;
}

export class PriorityQueue<T> {
  private readonly heap: T[] = [];

  constructor(private readonly compare: (a: T, b: T) => number) {}

  add(item: T): void {
    this.heap.push(item);
    let child = this.heap.length - 1;
    while (child > 0) {
      const parent = Math.floor((child - 1) / 2);
      if (this.compare(this.heap[child], this.heap[parent]) >= 0) return;
      swap(this.heap, child, parent);
      child = parent;
    }
  }

  poll(): T | undefined {
    if (this.heap.length <= 1) return this.heap.pop();
    const min = this.heap[0];
    this.heap[0] = this.heap.pop()!;
    this.sink(0);
    return min;
  }

  private sink(i: number): void {
    let best = i;
    for (const c of [2 * i + 1, 2 * i + 2]) {
      if (c < this.heap.length && this.compare(this.heap[c], this.heap[best]) < 0) best = c;
    }
    if (best !== i) {
      swap(this.heap, i, best);
      this.sink(best);
    }
  }
}
