import { Customer } from './Customer';

export class Server {
  serving: Customer | undefined;
  waiting: Customer | undefined;
}
