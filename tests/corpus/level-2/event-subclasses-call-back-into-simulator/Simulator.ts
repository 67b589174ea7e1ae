import { Event } from './Event';
import { EventVisitor } from './EventVisitor';
import { Customer } from './Customer';
import { Done } from './Done';
import { Slot } from './Slot';

export class Simulator implements EventVisitor {
  private events: Event[] = [];
  private counter = new Slot();
  private chair = new Slot();
  private wait = 0;
  private served = 0;
  private lost = 0;
  schedule(e: Event): void { this.events.push(e); this.events.sort((a, b) => b.getTime() - a.getTime()); }
  run(): void { while (this.events.length > 0) this.events.pop()!.accept(this); }
  visitArrival(t: number): void {
    const c = new Customer(t);
    c.log(t, 'arrives');
    if (this.counter.isEmpty()) this.serve(c, t);
    else if (this.chair.isEmpty()) { this.chair.put(c); c.log(t, 'waits'); }
    else { this.lost++; c.log(t, 'leaves'); }
  }
  visitDone(t: number, c: Customer): void {
    c.log(t, 'done');
    this.counter.take();
    if (!this.chair.isEmpty()) this.serve(this.chair.take(), t);
  }
  private serve(c: Customer, t: number): void {
    this.counter.put(c);
    c.log(t, 'served');
    this.served++;
    this.wait += c.waitUntil(t);
    this.schedule(new Done(t + 1, c));
  }
  printResult(): void { console.log(`${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`); }
}
