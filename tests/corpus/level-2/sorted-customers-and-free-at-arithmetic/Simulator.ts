import { Customer } from './Customer';
import { Server } from './Server';
import { Tally } from './Tally';

export class Simulator {
  private customers: Customer[] = [];
  add(t: number): void { this.customers.push(new Customer(t)); }
  run(): Tally {
    const server = new Server();
    const tally = new Tally();
    for (const c of this.customers.sort((a, b) => a.compareTo(b))) c.visit(server, tally);
    return tally;
  }
}
