export type Verdict =
  | { readonly tag: "served"; readonly waited: number; readonly until: number }
  | { readonly tag: "waits" | "leaves" | "idle" };

export class Teller {
  private occupied = false;
  private nextInLine: number | null = null;

  approach(now: number): Verdict {
    if (!this.occupied) return this.serve(now, now);
    if (this.nextInLine !== null) return { tag: "leaves" };
    this.nextInLine = now;
    return { tag: "waits" };
  }

  wrapUp(now: number): Verdict {
    const arrived = this.nextInLine;
    this.nextInLine = null;
    this.occupied = false;
    return arrived === null ? { tag: "idle" } : this.serve(arrived, now);
  }

  private serve(arrived: number, now: number): Verdict {
    this.occupied = true;
    return { tag: "served", waited: now - arrived, until: now + 1 };
  }
}
