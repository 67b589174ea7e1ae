import { Kind } from './Kind';
import { Customer } from './Customer';
import { Server } from './Server';
import { Event } from './Event';

const NUM_SERVERS = 1;

export class Simulator {
  private servers = [...Array(NUM_SERVERS)].map(() => new Server());
  private pq: Event[] = [];
  private wait = 0;
  private history: Event[] = [];

  constructor(times: number[]) {
    times.toSorted((a, b) => a - b)
      .forEach((t, i) => this.pq.push(new Event(Kind.ARRIVE, t, new Customer(i + 1, t))));
  }

  run(): void {
    while (this.pq.length > 0) {
      const e = this.pq.shift()!;
      this.history.push(e);
      if (e.kind === Kind.SERVE) {
        this.wait += e.time - e.customer.arrival;
      }
      const n = e.next(this.servers);
      if (n) {
        this.pq.push(n);
        this.pq.sort((a, b) => a.time - b.time);
      }
    }
  }

  output(): string[] {
    const served = this.history.filter((e) => e.kind === Kind.SERVE).length;
    const lost = this.history.filter((e) => e.kind === Kind.LEAVE).length;
    return [...this.history.map(String), `${(this.wait / (served || 1)).toFixed(3)} ${served} ${lost}`];
  }
}
