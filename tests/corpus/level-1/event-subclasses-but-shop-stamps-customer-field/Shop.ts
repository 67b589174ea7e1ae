import assert from 'node:assert';
import { Trace } from './Trace';
import { Customer } from './Customer';
import { Event } from './Event';
import { DoneEvent } from './DoneEvent';

export class Shop {
  private current?: Customer;
  private waiting?: Customer;
  private finished: Customer[] = [];
  private lost = 0;

  enter(c: Customer, t: number): Event[] {
    Trace.printStep(t, c.id, 'arrives');
    if (!this.current) return this.serve(c, t);
    if (this.waiting) {
      this.lost++;
      Trace.printStep(t, c.id, 'leaves');
    } else {
      this.waiting = c;
      Trace.printStep(t, c.id, 'waits');
    }
    return [];
  }

  finish(t: number): Event[] {
    assert(this.current);
    Trace.printStep(t, this.current.id, 'done');
    this.finished.push(this.current);
    const next = this.waiting;
    this.current = this.waiting = undefined;
    return next ? this.serve(next, t) : [];
  }

  private serve(c: Customer, t: number): Event[] {
    this.current = c;
    c.servedAt = t;
    Trace.printStep(t, c.id, 'served');
    return [new DoneEvent(t + 1)];
  }

  report(): string {
    let sum = 0;
    for (const c of this.finished) sum += c.waitingTime();
    return `${(sum / (this.finished.length || 1)).toFixed(3)} ${this.finished.length} ${this.lost}`;
  }
}
