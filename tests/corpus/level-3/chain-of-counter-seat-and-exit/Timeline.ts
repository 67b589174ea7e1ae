export class Timeline {
  /** What is still to come, by time. */
  private readonly slots = new Map<number, (() => void)[]>();

  at(time: number, action: () => void): void {
    this.slots.set(time, [...(this.slots.get(time) ?? []), action]);
  }

  play(): void {
    while (this.slots.size > 0) {
      const earliest = Math.min(...this.slots.keys());
      const actions = this.slots.get(earliest)!;
      this.slots.delete(earliest);
      actions.forEach((action) => action());
    }
  }
}
