import assert from 'node:assert';

export abstract class Engine<K> {
  private pending: { time: number; kind: K }[] = [];
  private clock = 0;
  protected get now(): number { return this.clock; }
  post(time: number, kind: K): void {
    assert(time >= this.clock, 'time travel');
    this.pending.push({ time, kind });
  }
  run(): void {
    while (this.pending.length > 0) {
      const first = this.pending.reduce((a, b) => (b.time < a.time ? b : a));
      this.pending = this.pending.filter(e => e !== first);
      this.clock = first.time;
      this.handle(first.kind);
    }
  }
  protected abstract handle(kind: K): void;
}
