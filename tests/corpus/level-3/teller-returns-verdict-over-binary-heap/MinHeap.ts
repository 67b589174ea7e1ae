export class MinHeap<T> {
  private readonly items: T[] = [];

  constructor(private readonly less: (a: T, b: T) => boolean) {}

  push(item: T): void {
    let i = this.items.push(item) - 1;
    while (i > 0 && this.less(this.items[i], this.items[(i - 1) >> 1])) {
      this.swap(i, (i - 1) >> 1);
      i = (i - 1) >> 1;
    }
  }

  pop(): T | undefined {
    if (this.items.length === 0) return undefined;
    this.swap(0, this.items.length - 1);
    const top = this.items.pop();
    for (let i = 0; ; ) {
      let min = i;
      for (const child of [2 * i + 1, 2 * i + 2]) {
        if (child < this.items.length && this.less(this.items[child], this.items[min])) min = child;
      }
      if (min === i) return top;
      this.swap(i, min);
      i = min;
    }
  }

  private swap(i: number, j: number): void {
    [this.items[i], this.items[j]] = [this.items[j], this.items[i]];
  }
}
