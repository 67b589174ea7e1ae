export class Heap<T> {
  readonly #a: T[] = [];
  constructor(private readonly less: (x: T, y: T) => boolean) {}
  get size(): number { return this.#a.length; }
  push(x: T): void {
    const a = this.#a;
    for (let i = a.push(x) - 1; i > 0 && this.less(a[i], a[(i - 1) >> 1]); i = (i - 1) >> 1) this.#swap(i, (i - 1) >> 1);
  }
  pop(): T {
    const a = this.#a;
    this.#swap(0, a.length - 1);
    const top = a.pop()!;
    for (let i = 0; ;) {
      let m = i;
      for (const c of [2 * i + 1, 2 * i + 2]) if (c < a.length && this.less(a[c], a[m])) m = c;
      if (m === i) return top;
      this.#swap(i, m);
      i = m;
    }
  }
  #swap(i: number, j: number): void { [this.#a[i], this.#a[j]] = [this.#a[j], this.#a[i]]; }
}
