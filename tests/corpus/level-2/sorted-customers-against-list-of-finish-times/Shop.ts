import { Customer } from './Customer';

export class Shop {
  private customers: Customer[] = [];
  private finishes: number[] = [];
  add(c: Customer): void { this.customers.push(c); }
  simulate(): void {
    this.customers.sort((a, b) => a.arrival - b.arrival);
    for (const c of this.customers) {
      const ahead = this.finishes.filter(f => f > c.arrival);
      // console.log(c.arrival, ahead);
      if (ahead.length === 0) this.finishes.push(c.beginAt(c.arrival));
      else if (ahead.length === 1) this.finishes.push(c.beginAt(ahead[0]));
    }
  }
  report(): string {
    const ok = this.customers.filter(c => c.wasServed());
    const avg = ok.length ? ok.reduce((s, c) => s + c.wait(), 0) / ok.length : 0;
    return `${avg.toFixed(3)} ${ok.length} ${this.customers.length - ok.length}`;
  }
}
