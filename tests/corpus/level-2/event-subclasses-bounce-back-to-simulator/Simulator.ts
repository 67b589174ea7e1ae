import { Customer } from './Customer';
import { DoneEvent } from './DoneEvent';
import { Event } from './Event';

export class Simulator {
  private readonly events: Event[] = [];
  private readonly inShop: Customer[] = []; // [0] is being served, [1] waits
  private arrived = 0;
  private served = 0;
  private totalWait = 0;

  schedule(event: Event): void {
    this.events.push(event);
    this.events.sort((a, b) => a.compareTo(b));
  }

  run(): void {
    for (let e = this.events.shift(); e !== undefined; e = this.events.shift()) {
      e.happen(this);
    }
  }

  onArrival(time: number): void {
    const customer = new Customer(++this.arrived, time);
    customer.trace(time, 'arrives');
    switch (this.inShop.length) {
      case 0:
        this.inShop.push(customer);
        this.serveFront(time);
        break;
      case 1:
        this.inShop.push(customer);
        customer.trace(time, 'waits');
        break;
      default:
        customer.trace(time, 'leaves');
    }
  }

  onDone(time: number): void {
    this.inShop.shift()!.trace(time, 'done');
    if (this.inShop.length > 0) this.serveFront(time);
  }

  report(): string {
    const avg = this.served ? this.totalWait / this.served : 0;
    return `${avg.toFixed(3)} ${this.served} ${this.arrived - this.served}`;
  }

  private serveFront(time: number): void {
    this.inShop[0].trace(time, 'served');
    this.served++;
    this.totalWait += this.inShop[0].waitAt(time);
    this.schedule(new DoneEvent(time + 1));
  }
}
