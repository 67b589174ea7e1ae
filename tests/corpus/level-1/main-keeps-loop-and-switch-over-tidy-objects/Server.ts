import assert from 'node:assert';

export class Server {
  private busyUntil?: number;
  private seat?: number;
  private served = 0;
  private lost = 0;
  private wait = 0;
  isBusy(): boolean { return this.busyUntil !== undefined; }
  hasWaiting(): boolean { return this.seat !== undefined; }
  serve(t: number): number { this.served++; this.busyUntil = t + 1; return this.busyUntil; }
  makeWait(t: number): void { assert(!this.hasWaiting()); this.seat = t; }
  callWaiting(t: number): number { this.wait += t - this.seat!; this.seat = undefined; return this.serve(t); }
  release(): void { this.busyUntil = undefined; }
  turnAway(): void { this.lost++; }
  toString(): string { return `${(this.wait / Math.max(1, this.served)).toFixed(3)} ${this.served} ${this.lost}`; }
}
