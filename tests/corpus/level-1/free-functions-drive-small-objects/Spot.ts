import assert from 'node:assert';

/** A place that holds one customer: the counter or the seat. */
export class Spot {
  private since: number | undefined;

  isFree(): boolean {
    return this.since === undefined;
  }

  occupy(time: number): void {
    assert(this.isFree());
    this.since = time;
  }

  /** Returns how long the spot was held. */
  vacate(time: number): number {
    assert(this.since !== undefined);
    const held = time - this.since;
    this.since = undefined;
    return held;
  }
}
