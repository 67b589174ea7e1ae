import { Trace } from './Trace';
import { Customer } from './Customer';

export class Ledger {
  private rows = new Map<number, number | 'lost'>();
  served(c: Customer, t: number): void { this.rows.set(c.id, t - c.arrival); Trace.printStep(t, c.id, 'served'); }
  lost(c: Customer): void { this.rows.set(c.id, 'lost'); Trace.printStep(c.arrival, c.id, 'leaves'); }
  toString(): string {
    const w = [...this.rows.values()].filter((x): x is number => x !== 'lost');
    return `${(w.reduce((a, b) => a + b, 0) / (w.length || 1)).toFixed(3)} ${w.length} ${this.rows.size - w.length}`;
  }
}
