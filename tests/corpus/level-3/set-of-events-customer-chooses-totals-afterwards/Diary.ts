export interface Entry {
  readonly time: number;
  run(): void;
}

export class Diary {
  private readonly entries = new Set<Entry>();

  write(entry: Entry): void { this.entries.add(entry); }

  workThrough(): void {
    while (this.entries.size !== 0) {
      let soonest: Entry | null = null;
      for (const entry of this.entries) {
        if (soonest === null || entry.time < soonest.time) soonest = entry;
      }
      this.entries.delete(soonest!);
      soonest!.run();
    }
  }
}
