export abstract class Simulation<E extends { readonly time: number }> {
  private fel: E[] = [];
  public schedule(e: E): void {
    let lo = 0, hi = this.fel.length;
    while (lo < hi) { const m = (lo + hi) >> 1; if (this.fel[m].time <= e.time) lo = m + 1; else hi = m; }
    this.fel.splice(lo, 0, e);
  }
  public start(): void { while (this.fel.length > 0) this.process(this.fel.shift()!); }
  protected abstract process(e: E): void;
}
