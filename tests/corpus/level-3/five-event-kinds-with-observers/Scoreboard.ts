import { Listener } from './Listener';
import { Customer } from './Customer';

export class Scoreboard implements Listener {
  private counts = new Map<string, number>();
  private wait = 0;
  notify(time: number, c: Customer, action: string): void {
    this.counts.set(action, this.count(action) + 1);
    if (action === 'served') this.wait += time - c.arrivalTime;
  }
  private count(a: string): number { return this.counts.get(a) ?? 0; }
  line(): string { return `${(this.wait / (this.count('served') || 1)).toFixed(3)} ${this.count('served')} ${this.count('leaves')}`; }
}
