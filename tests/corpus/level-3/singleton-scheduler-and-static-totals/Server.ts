import { Scheduler } from './Scheduler';
import { Event } from './Event';
import { Customer } from './Customer';

export class Server {
  private slots: (Customer | null)[] = [null, null];
  receive(c: Customer, t: number): void {
    if (this.slots[0] == null) { this.slots[0] = c; this.work(t); }
    else if (this.slots[1] == null) { this.slots[1] = c; }
    else { c.leave(); }
  }
  complete(t: number): void {
    this.slots = [this.slots[1], null];
    if (this.slots[0] != null) { this.work(t); }
  }
  private work(t: number): void {
    this.slots[0]!.beServed(t);
    Scheduler.getInstance().submit(new Event(t + 1, "DONE", this));
  }
}
