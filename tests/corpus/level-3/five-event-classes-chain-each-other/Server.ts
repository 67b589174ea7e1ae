import { Customer } from './Customer';

export class Server {
  private serving: Customer | null = null;
  private waiting: Customer | null = null;

  isIdle(): boolean { return this.serving === null; }
  hasFreeSeat(): boolean { return this.waiting === null; }

  serve(customer: Customer, time: number): number {
    if (this.serving !== null) throw new Error('server is busy');
    this.serving = customer;
    return time + 1.0;
  }

  hold(customer: Customer): void {
    if (this.waiting !== null) throw new Error('seat is taken');
    this.waiting = customer;
  }

  /** Ends the service and gives back whoever was in the seat. */
  finish(): Customer | null {
    const next = this.waiting;
    this.serving = null;
    this.waiting = null;
    return next;
  }
}
