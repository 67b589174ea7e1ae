export type Kind = 'arrive' | 'done';
export type Listener = Record<Kind, (now: number) => void>;

export class Calendar {
  private entries: { now: number; kind: Kind }[] = [];

  put(now: number, kind: Kind): void {
    this.entries = [
      ...this.entries.filter((e) => e.now <= now),
      { now, kind },
      ...this.entries.filter((e) => e.now > now),
    ];
  }

  playTo(listener: Listener): void {
    while (this.entries.length) {
      const { now, kind } = this.entries.shift()!;
      listener[kind](now);
    }
  }
}
