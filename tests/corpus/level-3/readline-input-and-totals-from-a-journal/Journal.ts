type Verb = 'arrives' | 'served' | 'waits' | 'leaves' | 'done';

/** Remembers everything. The statistics are worked out from it at the end. */
export class Journal {
  private readonly rows: { time: number; id: number; verb: Verb }[] = [];

  write(time: number, id: number, verb: Verb): void {
    this.rows.push({ time, id, verb });
  }

  trace(): string[] {
    return this.rows.map((r) => `${r.time.toFixed(3).padStart(6)} ${r.id} ${r.verb}`);
  }

  summary(): string {
    const arrivedAt = new Map<number, number>();
    let wait = 0;
    let served = 0;
    let lost = 0;
    for (const row of this.rows) {
      if (row.verb === 'arrives') {
        arrivedAt.set(row.id, row.time);
      } else if (row.verb === 'served') {
        served++;
        wait += row.time - arrivedAt.get(row.id)!;
      } else if (row.verb === 'leaves') {
        lost++;
      }
    }
    return `${(served === 0 ? 0 : wait / served).toFixed(3)} ${served} ${lost}`;
  }
}
