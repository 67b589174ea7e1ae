import { Customer } from "./Customer";
import { EventList } from "./EventList";

export class Server {
  private customer?: Customer;
  waiting: Customer | null = null;
  served = 0;
  lost = 0;

  isFree(): boolean {
    return this.customer === undefined;
  }

  /** Returns the time at which the service ends. */
  serve(customer: Customer, now: number): number {
    this.customer = customer;
    customer.say(now, "served");
    return now + 1;
  }

  finish(now: number): void {
    this.customer?.say(now, "done");
    this.customer = undefined;
  }

  arrive(customer: Customer, time: number, list: EventList): void {
    if (this.isFree()) {
      list.add(this.serve(customer, time), "done");
      this.served++;
    } else if (this.waiting === null) {
      this.waiting = customer;
      customer.say(time, "waits");
    } else {
      customer.say(time, "leaves");
      this.lost++;
    }
  }

  countServed(): void {
    if (this.waiting !== null) {
      this.served++;
    }
  }

  clearWaiting(): void {
    if (this.waiting !== null) {
      this.waiting = null;
    }
  }
}
