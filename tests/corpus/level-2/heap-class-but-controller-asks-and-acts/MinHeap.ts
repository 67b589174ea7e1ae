export class MinHeap<T> {
  private a: T[] = [];
  constructor(private key: (x: T) => number) {}
  size(): number { return this.a.length; }
  push(x: T): void {
    let i = this.a.push(x) - 1;
    while (i > 0 && this.key(this.a[(i - 1) >> 1]) > this.key(x)) { this.a[i] = this.a[(i - 1) >> 1]; i = (i - 1) >> 1; }
    this.a[i] = x;
  }
  pop(): T {
    const top = this.a[0];
    const x = this.a.pop()!;
    if (this.a.length === 0) return top;
    let i = 0;
    for (let c = 1; c < this.a.length; c = 2 * i + 1) {
      if (c + 1 < this.a.length && this.key(this.a[c + 1]) < this.key(this.a[c])) c++;
      if (this.key(this.a[c]) >= this.key(x)) break;
      this.a[i] = this.a[c];
      i = c;
    }
    this.a[i] = x;
    return top;
  }
}
