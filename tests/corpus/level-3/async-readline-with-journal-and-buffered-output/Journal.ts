type Action = "arrives" | "served" | "waits" | "leaves" | "done";

/** Everything that happened. The totals are worked out from it at the end. */
export class Journal {
  private readonly rows: { time: number; id: number; action: Action }[] = [];

  write(time: number, id: number, action: Action): void {
    this.rows.push({ time, id, action });
  }

  trace(): string[] {
    return this.rows.map(r => `${r.time.toFixed(3).padStart(6)} ${r.id} ${r.action}`);
  }

  totals(): string {
    const arrived = new Map<number, number>();
    let wait = 0, served = 0, lost = 0;
    for (const { time, id, action } of this.rows) {
      if (action === "arrives") {
        arrived.set(id, time);
      } else if (action === "served") {
        served++;
        wait += time - arrived.get(id)!;
      } else if (action === "leaves") {
        lost++;
      }
    }
    return `${(served === 0 ? 0 : wait / served).toFixed(3)} ${served} ${lost}`;
  }
}
