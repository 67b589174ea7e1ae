import assert from 'node:assert';
import { Heap } from './Heap';

type Entry = { readonly time: number; readonly seq: number; readonly action: () => void };

export class Scheduler {
  #pending = new Heap<Entry>((a, b) => a.time - b.time || a.seq - b.seq);
  #seq = 0;
  #now = 0;

  get now(): number {
    return this.#now;
  }

  after(delay: number, action: () => void): void {
    assert(delay >= 0);
    this.#pending.push({ time: this.#now + delay, seq: this.#seq++, action });
  }

  run(): void {
    while (this.#pending.size > 0) {
      const { time, action } = this.#pending.pop();
      this.#now = time;
      action();
    }
  }
}
