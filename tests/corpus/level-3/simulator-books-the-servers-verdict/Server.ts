import { Customer } from './Customer';
import { Verdict } from './Verdict';

export class Server {
  static readonly SERVICE_TIME = 1;
  private current: Customer | undefined;
  private next: Customer | undefined;

  /** Decides what happens to a customer who has just walked in. */
  receive(customer: Customer): Verdict {
    if (!this.current) {
      this.current = customer;
      return Verdict.Served;
    }
    if (!this.next) {
      this.next = customer;
      return Verdict.Waits;
    }
    return Verdict.Leaves;
  }

  /** Finishes, moves on to the waiting customer and returns them (if any). */
  complete(): Customer | undefined {
    [this.current, this.next] = [this.next, undefined];
    return this.current;
  }
}
