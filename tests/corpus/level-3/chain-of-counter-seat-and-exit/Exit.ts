import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { printStep } from './log';
import { Station } from './Station';

export class Exit implements Station {
  constructor(private readonly stats: Statistics) {}

  receive(customer: Customer, time: number): void {
    this.stats.recordLost();
    printStep(time, customer.id, 'leaves');
  }
}
