import { Customer } from './Customer';
import { Server } from './Server';
import { Bench } from './Bench';
import { Event, EventList } from './EventList';

export class Simulator {
  private readonly events = new EventList();
  private readonly server = new Server();
  private readonly bench = new Bench(1);
  private arrived = 0;
  private lost = 0;
  private waited = 0;

  scheduleArrival(time: number): void {
    this.events.add(new Event(time, true));
  }

  run(): void {
    for (let e = this.events.next(); e !== undefined; e = this.events.next()) {
      if (e.isArrival) this.arrive(e.time);
      else this.done(e.time);
    }
  }

  summary(): string {
    const served = this.arrived - this.lost;
    return `${(served ? this.waited / served : 0).toFixed(3)} ${served} ${this.lost}`;
  }

  private arrive(now: number): void {
    const customer = new Customer(++this.arrived, now);
    customer.say(now, 'arrives');
    if (this.server.isIdle()) {
      this.serve(customer, now);
    } else if (!this.bench.isFull()) {
      this.bench.sit(customer);
      customer.say(now, 'waits');
    } else {
      this.lost++;
      customer.say(now, 'leaves');
    }
  }

  private done(now: number): void {
    this.server.end(now);
    if (!this.bench.isEmpty()) this.serve(this.bench.standUp(), now);
  }

  private serve(customer: Customer, now: number): void {
    this.waited += now - customer.arrival;
    this.events.add(new Event(this.server.begin(customer, now), false));
  }
}
