export class MinHeap<T> {
  private readonly a: T[] = [];

  constructor(private readonly key: (item: T) => number) {}

  get size(): number {
    return this.a.length;
  }

  push(item: T): void {
    let i = this.a.push(item) - 1;
    while (i > 0 && this.less(i, (i - 1) >> 1)) {
      this.swap(i, (i - 1) >> 1);
      i = (i - 1) >> 1;
    }
  }

  pop(): T {
    this.swap(0, this.a.length - 1);
    const top = this.a.pop() as T;
    for (let i = 0, c = 1; c < this.a.length; i = c, c = 2 * i + 1) {
      if (c + 1 < this.a.length && this.less(c + 1, c)) c++;
      if (!this.less(c, i)) break;
      this.swap(i, c);
    }
    return top;
  }

  private less(i: number, j: number): boolean {
    return this.key(this.a[i]) < this.key(this.a[j]);
  }

  private swap(i: number, j: number): void {
    [this.a[i], this.a[j]] = [this.a[j], this.a[i]];
  }
}
