import { Event } from './Event';

export class Scheduler {
  private static instance: Scheduler | null = null;
  private pending: Event[] = [];
  private constructor() {}
  static getInstance(): Scheduler {
    if (Scheduler.instance == null) { Scheduler.instance = new Scheduler(); }
    return Scheduler.instance;
  }
  submit(e: Event): void { this.pending.push(e); }
  loop(): void {
    while (this.pending.length != 0) {
      let best = this.pending[0];
      for (const e of this.pending) { if (e.isBefore(best)) { best = e; } }
      this.pending.splice(this.pending.indexOf(best), 1);
      best.trigger();
    }
  }
}
