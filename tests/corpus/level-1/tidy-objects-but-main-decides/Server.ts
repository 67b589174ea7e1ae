import assert from 'node:assert';

export class Server {
  private busy = false;
  private seat: number[] = [];

  public isIdle(): boolean { return !this.busy; }
  public hasWaiting(): boolean { return this.seat.length > 0; }

  public begin(now: number): number {
    assert(!this.busy);
    this.busy = true;
    return now + 1;
  }

  public end(): void {
    assert(this.busy);
    this.busy = false;
  }

  public sitDown(now: number): void {
    this.seat.push(now);
  }

  /** Returns how long the customer sat. */
  public standUp(now: number): number {
    return now - this.seat.pop()!;
  }
}
