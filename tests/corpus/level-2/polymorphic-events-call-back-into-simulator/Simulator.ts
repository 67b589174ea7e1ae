import { Event } from './Event';
import { DoneEvent } from './DoneEvent';
import { Customer } from './Customer';

export class Simulator {
  private events: Event[] = [];
  private serving: Customer | null = null;
  private waiting: Customer | null = null;
  private stats = { wait: 0, served: 0, lost: 0 };

  schedule(e: Event): void {
    const i = this.events.findIndex((other) => other.time > e.time);
    this.events.splice(i < 0 ? this.events.length : i, 0, e);
  }

  run(): void {
    let e: Event | undefined;
    while ((e = this.events.shift()) !== undefined) {
      e.execute(this);
    }
  }

  customerArrives(c: Customer): void {
    if (!this.serving) this.serve(c, c.arrival);
    else if (!this.waiting) this.waiting = c;
    else this.stats.lost++;
  }

  serviceEnds(now: number): void {
    this.serving = null;
    if (this.waiting) {
      this.serve(this.waiting, now);
      this.waiting = null;
    }
  }

  private serve(c: Customer, now: number): void {
    this.serving = c;
    this.stats.served++;
    this.stats.wait += now - c.arrival;
    this.schedule(new DoneEvent(now + 1));
  }

  result(): string {
    const { wait, served, lost } = this.stats;
    return `${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`;
  }
}
