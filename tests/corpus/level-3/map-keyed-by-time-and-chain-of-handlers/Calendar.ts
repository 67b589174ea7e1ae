export class Calendar {
  private slots = new Map<number, ((t: number) => void)[]>();
  book(t: number, f: (t: number) => void): void {
    if (!this.slots.has(t)) { this.slots.set(t, []); }
    this.slots.get(t)!.push(f);
  }
  run(): void {
    while (this.slots.size > 0) {
      const t = Math.min(...this.slots.keys());
      const due = this.slots.get(t)!;
      this.slots.delete(t);
      due.forEach(f => f(t));
    }
  }
}
