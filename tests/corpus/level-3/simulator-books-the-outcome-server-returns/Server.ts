import { Customer } from './Customer';

export enum Outcome { Served, Waits, Leaves }

export class Server {
  public static readonly SERVICE_TIME = 1.0;
  private current: Customer | null = null;
  private waiting: Customer | null = null;

  /** Takes the customer if possible, and says what became of them. */
  public admit(customer: Customer): Outcome {
    if (this.current === null) {
      this.current = customer;
      return Outcome.Served;
    }
    if (this.waiting === null) {
      this.waiting = customer;
      return Outcome.Waits;
    }
    return Outcome.Leaves;
  }

  /** Ends the service. Returns whoever is being served now. */
  public complete(): Customer | null {
    this.current = this.waiting;
    this.waiting = null;
    return this.current;
  }
}
