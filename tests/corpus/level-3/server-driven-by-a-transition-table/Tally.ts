type Key = 'served' | 'lost' | 'wait';

export class Tally {
  private readonly counts = new Map<Key, number>();

  add(key: Key, amount = 1): void {
    this.counts.set(key, this.get(key) + amount);
  }

  get(key: Key): number {
    return this.counts.get(key) ?? 0;
  }
}
