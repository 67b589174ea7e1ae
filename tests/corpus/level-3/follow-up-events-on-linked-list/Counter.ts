import { Begin, GiveUp, Step } from "./Steps";

export class Counter {
  private taken = false;
  private queuedAt?: number;

  admit(now: number): Step[] {
    if (!this.taken) {
      this.taken = true;
      return [new Begin(now, now)];
    }
    if (this.queuedAt === undefined) {
      this.queuedAt = now;
      return [];
    }
    return [new GiveUp(now)];
  }

  release(now: number): Step[] {
    const since = this.queuedAt;
    if (since === undefined) {
      this.taken = false;
      return [];
    }
    this.queuedAt = undefined;
    return [new Begin(now, since)];
  }
}
