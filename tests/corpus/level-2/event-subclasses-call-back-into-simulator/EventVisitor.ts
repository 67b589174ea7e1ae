import { Customer } from './Customer';

export interface EventVisitor {
  visitArrival(time: number): void;
  visitDone(time: number, c: Customer): void;
}
