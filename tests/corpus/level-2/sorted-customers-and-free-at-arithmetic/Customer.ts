import { Server } from './Server';
import { Tally } from './Tally';

export class Customer {
  constructor(private readonly arrival: number) {}
  compareTo(o: Customer): number { return this.arrival - o.arrival; }
  visit(server: Server, tally: Tally): void {
    const start = server.book(this.arrival);
    if (start === null) tally.miss(); else tally.hit(start - this.arrival);
  }
}
