import assert from 'node:assert';

export class Heap<T> {
  private readonly items: T[] = [];

  constructor(private readonly compare: (a: T, b: T) => number) {}

  get size(): number {
    return this.items.length;
  }

  push(item: T): void {
    let i = this.items.push(item) - 1;
    while (i > 0 && this.less(i, (i - 1) >> 1)) {
      this.swap(i, (i - 1) >> 1);
      i = (i - 1) >> 1;
    }
  }

  pop(): T {
    assert(this.size > 0);
    this.swap(0, this.size - 1);
    const top = this.items.pop()!;
    let i = 0;
    for (;;) {
      let least = i;
      for (const child of [2 * i + 1, 2 * i + 2]) {
        if (child < this.size && this.less(child, least)) {
          least = child;
        }
      }
      if (least === i) {
        return top;
      }
      this.swap(i, least);
      i = least;
    }
  }

  private less(i: number, j: number): boolean {
    return this.compare(this.items[i], this.items[j]) < 0;
  }

  private swap(i: number, j: number): void {
    [this.items[i], this.items[j]] = [this.items[j], this.items[i]];
  }
}
