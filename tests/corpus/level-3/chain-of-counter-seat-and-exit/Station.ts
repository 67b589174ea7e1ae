import { Customer } from './Customer';

export interface Station {
  receive(customer: Customer, time: number): void;
}
