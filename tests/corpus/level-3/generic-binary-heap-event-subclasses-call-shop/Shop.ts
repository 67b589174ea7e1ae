import { Event } from './events/Event';
import { DoneEvent } from './events/DoneEvent';
import { Customer } from './Customer';

function trace(t: number, c: Customer | null, what: string): void {
  console.log(`${t.toFixed(3).padStart(6)} ${c} ${what}`);
}

export class Shop {
  private serving: Customer | null = null;
  private waiting: Customer | null = null;
  private wait = 0;
  private served = 0;
  private lost = 0;

  admit(c: Customer, t: number): Event[] {
    trace(t, c, 'arrives');
    if (this.serving === null) return [this.serve(c, t)];
    if (this.waiting === null) {
      this.waiting = c;
      trace(t, c, 'waits');
    } else {
      this.lost++;
      trace(t, c, 'leaves');
    }
    return [];
  }

  release(t: number): Event[] {
    trace(t, this.serving, 'done');
    const next = this.waiting;
    this.serving = this.waiting = null;
    return next ? [this.serve(next, t)] : [];
  }

  private serve(c: Customer, t: number): Event {
    this.serving = c;
    this.served++;
    this.wait += c.waitAt(t);
    trace(t, c, 'served');
    return new DoneEvent(t + 1);
  }

  toString(): string {
    return `${(this.served ? this.wait / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
