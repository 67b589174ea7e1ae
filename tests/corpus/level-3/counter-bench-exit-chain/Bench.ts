import { Customer } from './Customer';
import { Station } from './Station';

export class Bench extends Station {
  private sitter?: Customer;

  public constructor(fallback: Station) {
    super(fallback);
  }

  public sendTo(station: Station, time: number): void {
    const customer = this.sitter;
    delete this.sitter;
    if (customer) station.offer(customer, time);
  }

  protected hasRoom(): boolean { return !this.sitter; }

  protected take(customer: Customer, time: number): void {
    this.sitter = customer;
    customer.announce(time, 'waits');
  }
}
