export class Counter<K> {
  private readonly sums = new Map<K, number>();

  add(key: K, amount = 1): void { this.sums.set(key, this.get(key) + amount); }
  get(key: K): number { return this.sums.get(key) ?? 0; }
}
