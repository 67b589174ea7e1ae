import { Customer } from './Customer';
import { Outcome, Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private readonly server = new Server();
  private readonly events: Event[] = [];
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  public schedule(event: Event): void {
    let i = this.events.length;
    while (i > 0 && this.events[i - 1].time > event.time) {
      this.events[i] = this.events[i - 1];
      i--;
    }
    this.events[i] = event;
  }

  public run(): void {
    while (this.events.length > 0) {
      const { time, type } = this.events.shift()!;
      if (type === 'DONE') {
        const next = this.server.complete();
        if (next !== null) {
          this.recordStart(next, time);
        }
        continue;
      }
      const customer = new Customer(time);
      switch (this.server.admit(customer)) {
        case Outcome.Served:
          this.recordStart(customer, time);
          break;
        case Outcome.Waits:
          console.log(`${time.toFixed(3)} ${customer.id} waits`);
          break;
        case Outcome.Leaves:
          this.lost++;
          console.log(`${time.toFixed(3)} ${customer.id} leaves`);
          break;
      }
    }
  }

  public getResult(): [number, number, number] {
    return [this.served > 0 ? this.totalWait / this.served : 0, this.served, this.lost];
  }

  private recordStart(customer: Customer, time: number): void {
    console.log(`${time.toFixed(3)} ${customer.id} served`);
    this.served++;
    this.totalWait += time - customer.arrivalTime;
    this.schedule(new Event(time + Server.SERVICE_TIME, 'DONE'));
  }
}
