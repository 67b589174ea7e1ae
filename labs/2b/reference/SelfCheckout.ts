import { TimeServer } from 'labkit/engine';
import { Customer } from './Customer';
import { Server } from './Server';

/** A machine that never rests, but takes only customers whose service is short. */
export class SelfCheckout extends Server {
  /** Makes an idle machine for services that take less than the limit. */
  public constructor(clock: TimeServer, longestQueue: number, private readonly limit: number) {
    super(clock, longestQueue);
  }

  /** Refuses a long service, even when idle. */
  public override tryToServe(customer: Customer): boolean {
    return this.canHandle(customer) && super.tryToServe(customer);
  }

  /** Has no room for a long service, even in an empty queue. */
  public override hasRoomFor(customer: Customer): boolean {
    return this.canHandle(customer) && super.hasRoomFor(customer);
  }

  /** Goes straight on to whoever waits. */
  protected override afterService(): void {
    this.serveNext();
  }

  /** Whether the customer's service is short enough. */
  private canHandle(customer: Customer): boolean {
    return customer.serviceTime < this.limit;
  }
}
