import { Customer } from "./Customer";
import { Event } from "./Event";
import { Server } from "./Server";

export class Simulator {
  private readonly events: Event[] = [];
  private readonly server = new Server();
  private waiting: Customer | null = null;
  private totalWait = 0;
  private served = 0;
  private lost = 0;

  public addArrival(time: number): void {
    this.events.push(new Event(time, "arrival"));
  }

  public run(): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.compareTo(b));
      const event = this.events.shift()!;
      if (event.kind === "arrival") this.handleArrival(event.time);
      else this.handleDeparture(event.time);
    }
  }

  private handleArrival(now: number): void {
    const customer = new Customer(now);
    customer.trace(now, "arrives");
    if (this.server.isIdle()) {
      this.serve(customer, now);
    } else if (this.waiting === null) {
      this.waiting = customer;
      customer.trace(now, "waits");
    } else {
      this.lost++;
      customer.trace(now, "leaves");
    }
  }

  private handleDeparture(now: number): void {
    this.server.end(now);
    if (this.waiting !== null) {
      this.serve(this.waiting, now);
      this.waiting = null;
    }
  }

  private serve(customer: Customer, now: number): void {
    this.served++;
    this.totalWait += customer.waitUntil(now);
    this.events.push(new Event(this.server.begin(customer, now), "departure"));
  }

  public toString(): string {
    return `${(this.totalWait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }
}
