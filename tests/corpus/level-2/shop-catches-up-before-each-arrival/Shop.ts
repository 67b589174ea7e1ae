import { Trace } from './Trace';
import { Customer } from './Customer';
import { Ledger } from './Ledger';

export class Shop {
  private current: Customer | null = null;
  private waiting: Customer | null = null;
  private doneAt = 0;
  constructor(private ledger: Ledger) {}
  simulate(times: readonly number[]): void {
    [...times].sort((a, b) => a - b).forEach((t, i) => {
      this.catchUp(t);
      this.arrive(new Customer(i + 1, t));
    });
    this.catchUp(Infinity);
  }
  private catchUp(t: number): void {
    while (this.current !== null && this.doneAt < t) {
      Trace.printStep(this.doneAt, this.current.id, 'done');
      this.current = null;
      if (this.waiting !== null) { this.serve(this.waiting, this.doneAt); this.waiting = null; }
    }
  }
  private arrive(c: Customer): void {
    Trace.printStep(c.arrival, c.id, 'arrives');
    if (this.current === null) this.serve(c, c.arrival);
    else if (this.waiting === null) { this.waiting = c; Trace.printStep(c.arrival, c.id, 'waits'); }
    else this.ledger.lost(c);
  }
  private serve(c: Customer, t: number): void { this.current = c; this.doneAt = t + 1; this.ledger.served(c, t); }
}
