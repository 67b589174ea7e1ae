import { Customer } from './Customer';
import { printStep } from './log';
import { Station } from './Station';

export class Seat implements Station {
  private occupant?: Customer;

  constructor(private readonly overflow: Station) {}

  receive(customer: Customer, time: number): void {
    if (this.occupant) {
      this.overflow.receive(customer, time);
      return;
    }
    this.occupant = customer;
    printStep(time, customer.id, 'waits');
  }

  sendTo(station: Station, time: number): void {
    const customer = this.occupant;
    if (customer) {
      this.occupant = undefined;
      station.receive(customer, time);
    }
  }
}
