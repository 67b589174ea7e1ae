import { Customer } from "./Customer";

/** Encapsulates the server and the waiting spot. */
export class Server {
  private current: Customer | null = null;
  private waiting: Customer | null = null;

  receive(customer: Customer): string {
    if (this.current === null) {
      this.current = customer;
      return "served";
    }
    if (this.waiting === null) {
      this.waiting = customer;
      return "waits";
    }
    return "leaves";
  }

  finish(time: number): number {
    this.current = this.waiting;
    this.waiting = null;
    return this.current === null ? 0 : this.current.waitedUntil(time);
  }
}
