import { Customer } from './Customer';

/** Takes a customer if it can, otherwise passes them along. */
export abstract class Station {
  protected constructor(private readonly fallback?: Station) {}

  public offer(customer: Customer, time: number): void {
    if (this.hasRoom()) {
      this.take(customer, time);
    } else {
      this.fallback?.offer(customer, time);
    }
  }

  protected abstract hasRoom(): boolean;
  protected abstract take(customer: Customer, time: number): void;
}
