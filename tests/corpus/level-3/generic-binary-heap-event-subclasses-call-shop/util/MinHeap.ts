export interface Comparable<T> {
  compareTo(other: T): number;
}

export class MinHeap<T extends Comparable<T>> {
  private a: T[] = [];

  isEmpty(): boolean { return this.a.length === 0; }

  offer(x: T): void {
    let i = this.a.push(x) - 1;
    while (i > 0 && this.less(i, (i - 1) >> 1)) {
      swap(this.a, i, (i - 1) >> 1);
      i = (i - 1) >> 1;
    }
  }

  poll(): T {
    swap(this.a, 0, this.a.length - 1);
    const top = this.a.pop()!;
    for (let i = 0, c = 1; c < this.a.length; i = c, c = 2 * c + 1) {
      if (c + 1 < this.a.length && this.less(c + 1, c)) c++;
      if (!this.less(c, i)) break;
      swap(this.a, i, c);
    }
    return top;
  }

  private less(i: number, j: number): boolean { return this.a[i].compareTo(this.a[j]) < 0; }
}

function swap<T>(xs: T[], i: number, j: number): void {
  [xs[i], xs[j]] = [xs[j], xs[i]];
}
