export class PriorityQueue<T> {
  private heap: T[] = [];
  constructor(private readonly cmp: (a: T, b: T) => number) {}
  public isEmpty(): boolean { return this.heap.length === 0; }
  public offer(x: T): void {
    this.heap.push(x);
    for (let i = this.heap.length - 1; i > 0;) {
      const p = Math.floor((i - 1) / 2);
      if (this.cmp(this.heap[i], this.heap[p]) >= 0) { break; }
      this.swap(i, p);
      i = p;
    }
  }
  public poll(): T {
    this.swap(0, this.heap.length - 1);
    const top = this.heap.pop()!;
    this.sink(0);
    return top;
  }
  private sink(i: number): void {
    let m = i;
    for (const c of [2 * i + 1, 2 * i + 2]) { if (c < this.heap.length && this.cmp(this.heap[c], this.heap[m]) < 0) { m = c; } }
    if (m !== i) { this.swap(i, m); this.sink(m); }
  }
  private swap(i: number, j: number): void { [this.heap[i], this.heap[j]] = [this.heap[j], this.heap[i]]; }
}
