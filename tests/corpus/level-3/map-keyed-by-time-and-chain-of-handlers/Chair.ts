import { Handler } from './Handler';

export class Chair extends Handler {
  private since: number | null = null;
  protected override tryTake(t: number): boolean {
    if (this.since !== null) { return false; }
    this.since = t;
    return true;
  }
  vacate(): number | null { const s = this.since; this.since = null; return s; }
}
