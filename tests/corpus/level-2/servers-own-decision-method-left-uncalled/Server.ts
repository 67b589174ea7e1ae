import assert from 'node:assert';
import { Customer } from './Customer';

export class Server {
  private atCounter: Customer[] = [];
  private onChair: Customer[] = [];

  /** Deals with a new customer. */
  public handle(customer: Customer): 'served' | 'waits' | 'leaves' {
    if (this.canServe()) {
      this.serve(customer);
      return 'served';
    } else if (this.canSeat()) {
      this.seat(customer);
      return 'waits';
    }
    return 'leaves';
  }

  public canServe(): boolean {
    return this.atCounter.length === 0;
  }

  public canSeat(): boolean {
    return this.onChair.length === 0;
  }

  public serve(customer: Customer): void {
    assert(this.canServe());
    this.atCounter.push(customer);
  }

  public seat(customer: Customer): void {
    assert(this.canSeat());
    this.onChair.push(customer);
  }

  public dismiss(): Customer {
    return this.atCounter.pop()!;
  }

  public unseat(): Customer {
    return this.onChair.pop()!;
  }
}
