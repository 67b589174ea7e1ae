import { Heap } from './Heap';

interface Task { readonly at: number; readonly seq: number; readonly run: () => void }

export class Scheduler {
  #now = 0;
  #seq = 0;
  readonly #heap = new Heap<Task>((x, y) => x.at < y.at || (x.at === y.at && x.seq < y.seq));
  get now(): number { return this.#now; }
  after(delay: number, run: () => void): void {
    if (delay < 0) throw new RangeError('negative delay');
    this.#heap.push({ at: this.#now + delay, seq: this.#seq++, run });
  }
  drain(): void {
    while (this.#heap.size) {
      const { at, run } = this.#heap.pop();
      this.#now = at;
      run();
    }
  }
}
