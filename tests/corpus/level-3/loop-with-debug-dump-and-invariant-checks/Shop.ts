import { Event } from './Event';

export class Shop {
  private serving: number | null = null;
  private waiting: number | null = null;
  private waits: number[] = [];
  private lost = 0;
  handle(e: Event): Event | null {
    if (e.done) {
      this.serving = this.waiting;
      this.waiting = null;
      return this.serving === null ? null : this.started(e.time, this.serving);
    }
    if (this.serving === null) { this.serving = e.time; return this.started(e.time, e.time); }
    if (this.waiting === null) this.waiting = e.time; else this.lost++;
    return null;
  }
  private started(t: number, since: number): Event { this.waits.push(t - since); return new Event(t + 1, true); }
  isBusy(): boolean { return this.serving !== null; }
  hasWaiting(): boolean { return this.waiting !== null; }
  getWaits(): number[] { return this.waits; }
  getLost(): number { return this.lost; }
}
