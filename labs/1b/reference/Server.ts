import { TimeServer } from 'labkit/engine';
import { Customer } from './Customer';

/** Serves one customer at a time, and has a seat for one more. */
export class Server {
  private static readonly SERVICE_TIME = 1.0;

  private busy = false;
  private waiting: Customer | null = null;

  public constructor(private readonly clock: TimeServer) {}

  /** Serves the customer if this server is idle. Returns whether it was. */
  public tryToServe(customer: Customer): boolean {
    if (this.busy) {
      return false;
    }
    this.serve(customer);
    return true;
  }

  /** Seats the customer if the seat is free. Returns whether it was. */
  public tryToSeat(customer: Customer): boolean {
    if (this.waiting !== null) {
      return false;
    }
    this.waiting = customer;
    customer.wait();
    return true;
  }

  private serve(customer: Customer): void {
    const now = this.clock.currentTime();
    this.busy = true;
    customer.startService(now);
    this.clock.enqueue(now + Server.SERVICE_TIME, { run: () => this.finish(customer) });
  }

  private finish(customer: Customer): void {
    customer.finishService(this.clock.currentTime());
    this.busy = false;

    const next = this.waiting;
    if (next !== null) {
      this.waiting = null;
      this.serve(next);
    }
  }
}
