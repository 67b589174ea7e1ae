import { Customer } from './Customer';

export enum Outcome { SERVED = 'served', WAITS = 'waits', LEAVES = 'leaves' }

export class Server {
  static readonly SERVICE_TIME = 1.0;
  private current: Customer | null = null;
  private waiting: Customer | null = null;

  receive(customer: Customer): Outcome {
    if (this.current === null) {
      this.current = customer;
      return Outcome.SERVED;
    }
    if (this.waiting === null) {
      this.waiting = customer;
      return Outcome.WAITS;
    }
    return Outcome.LEAVES;
  }

  /** Ends the service. Returns the customer whose turn it now is, if any. */
  complete(): Customer | null {
    this.current = this.waiting;
    this.waiting = null;
    return this.current;
  }
}
