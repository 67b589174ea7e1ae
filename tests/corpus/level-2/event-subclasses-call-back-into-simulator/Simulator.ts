import { Event } from './Event';
import { DoneEvent } from './DoneEvent';
import { Customer } from './Customer';

export class Simulator {
  private events: Event[] = [];
  private serving: Customer | null = null;
  private waiting: Customer | null = null;
  private totals = { wait: 0, served: 0, lost: 0 };

  public schedule(event: Event): void {
    this.events = [...this.events, event].sort(Event.compare);
  }

  public run(): void {
    while (this.events.length > 0) {
      this.events.shift()!.execute(this);
    }
  }

  public handleArrival(customer: Customer, now: number): void {
    if (this.serving && this.waiting) {
      this.totals.lost++;
    } else if (this.serving) {
      this.waiting = customer;
    } else {
      this.serve(customer, now);
    }
  }

  public handleDone(now: number): void {
    this.serving = null;
    if (this.waiting) {
      this.serve(this.waiting, now);
      this.waiting = null;
    }
  }

  public toString(): string {
    const { wait, served, lost } = this.totals;
    return `${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`;
  }

  private serve(customer: Customer, now: number): void {
    this.serving = customer;
    this.totals.served++;
    this.totals.wait += customer.waitAt(now);
    this.schedule(new DoneEvent(now + 1));
  }
}
