import { Customer } from "./Customer";

export class Server {
  private customer?: Customer;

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
}
