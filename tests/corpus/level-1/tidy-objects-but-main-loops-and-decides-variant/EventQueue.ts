import assert from 'node:assert';

export type Entry = Readonly<{ time: number; kind: 'arrive' | 'done' }>;

export class EventQueue {
  #entries: Entry[] = [];

  add(entry: Entry): void {
    this.#entries.push(entry);
    this.#entries.sort((a, b) => a.time - b.time);
  }

  isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  poll(): Entry {
    const entry = this.#entries.shift();
    assert(entry);
    return entry;
  }
}
