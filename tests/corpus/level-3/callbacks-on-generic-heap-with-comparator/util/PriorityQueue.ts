export class PriorityQueue<T> {
  private heap: T[] = [];

  constructor(private readonly less: (a: T, b: T) => boolean) {}

  get length(): number {
    return this.heap.length;
  }

  push(item: T): void {
    this.heap.push(item);
    let i = this.heap.length - 1;
    while (i > 0) {
      const parent = Math.floor((i - 1) / 2);
      if (!this.less(this.heap[i], this.heap[parent])) break;
      swap(this.heap, i, parent);
      i = parent;
    }
  }

  pop(): T {
    swap(this.heap, 0, this.heap.length - 1);
    const top = this.heap.pop() as T;
    this.sink(0);
    return top;
  }

  private sink(i: number): void {
    let min = i;
    for (const child of [2 * i + 1, 2 * i + 2]) {
      if (child < this.heap.length && this.less(this.heap[child], this.heap[min])) min = child;
    }
    if (min !== i) {
      swap(this.heap, i, min);
      this.sink(min);
    }
  }
}

function swap<T>(xs: T[], i: number, j: number): void {
  const tmp = xs[i];
  xs[i] = xs[j];
  xs[j] = tmp;
}
