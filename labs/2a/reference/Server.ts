import { TimeServer } from 'labkit/engine';
import { Customer } from './Customer';

/** Serves one customer at a time, and has a seat for one more. */
export class Server {
  private busy = false;
  private waiting: Customer | null = null;

  /** Makes an idle server with a free seat. */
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

  /** Starts a service, and schedules its end. */
  private serve(customer: Customer): void {
    const now = this.clock.currentTime();
    this.busy = true;
    customer.startService(now);
    this.clock.enqueue(now + customer.serviceTime, { run: () => this.finish(customer) });
  }

  /** Ends a service, and turns to whoever waits. */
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
