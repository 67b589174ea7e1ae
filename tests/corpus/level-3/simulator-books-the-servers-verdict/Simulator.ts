import { Customer } from './Customer';
import { Event } from './Event';
import { Server } from './Server';
import { Verdict } from './Verdict';

export class Simulator {
  private readonly events: Event[] = [];
  private readonly server = new Server();
  private readonly output: string[] = [];
  private totalWait = 0;
  private numServed = 0;
  private numLost = 0;

  schedule(event: Event): void {
    // one step of insertion sort
    let i = this.events.length;
    while (i > 0 && this.events[i - 1].time > event.time) {
      this.events[i] = this.events[i - 1];
      i--;
    }
    this.events[i] = event;
  }

  run(): string[] {
    while (this.events.length > 0) {
      const { time, finishing } = this.events.shift() as Event;
      if (finishing) {
        this.log(time, finishing, 'done');
        const promoted = this.server.complete();
        if (promoted) {
          this.log(time, promoted, Verdict.Served);
          this.recordService(time, promoted);
        }
      } else {
        this.handleArrival(time);
      }
    }
    const avg = this.numServed === 0 ? 0 : this.totalWait / this.numServed;
    return [...this.output, `${avg.toFixed(3)} ${this.numServed} ${this.numLost}`];
  }

  private handleArrival(time: number): void {
    const customer = new Customer(time);
    this.log(time, customer, 'arrives');
    const verdict = this.server.receive(customer);
    this.log(time, customer, verdict);
    switch (verdict) {
      case Verdict.Served:
        this.recordService(time, customer);
        break;
      case Verdict.Leaves:
        this.numLost++;
        break;
      case Verdict.Waits:
        break;
    }
  }

  private recordService(time: number, customer: Customer): void {
    this.numServed++;
    this.totalWait += time - customer.arrival;
    this.schedule(new Event(time + Server.SERVICE_TIME, customer));
  }

  private log(time: number, customer: Customer, what: string): void {
    this.output.push(`${time.toFixed(3).padStart(6)} ${customer.id} ${what}`);
  }
}
