import { Customer } from './Customer';

export class Cashier {
  serviceTime = 1;
  customer?: Customer;
  inLine?: Customer;
}
