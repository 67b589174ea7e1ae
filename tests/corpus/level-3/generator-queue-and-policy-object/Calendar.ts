export class Calendar<T extends { readonly time: number }> {
  private readonly entries = new Map<number, T>();
  private key = 0;
  book(entry: T): void { this.entries.set(this.key++, entry); }
  *drain(): Generator<T> {
    while (this.entries.size > 0) {
      const [key, entry] = [...this.entries].reduce((a, b) => (b[1].time < a[1].time ? b : a));
      this.entries.delete(key);
      yield entry;
    }
  }
}
