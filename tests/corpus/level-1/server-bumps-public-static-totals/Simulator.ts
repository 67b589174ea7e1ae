import { Customer } from './Customer';
import { Server } from './Server';

const CUSTOMER_ARRIVE = 1;
const CUSTOMER_DONE = 2;

export class Simulator {
  private events: [number, number][];
  private server = new Server();
  private lastCustomerId = 0;

  constructor(times: number[]) {
    this.events = times.map((t) => [t, CUSTOMER_ARRIVE]);
  }

  run(): void {
    while (this.events.length) {
      this.events.sort((a, b) => a[0] - b[0]);
      const [time, type] = this.events.shift()!;
      const end = type == CUSTOMER_ARRIVE
        ? this.server.arrive(new Customer(++this.lastCustomerId, time), time)
        : this.server.done(time);
      if (end != -1) this.events.push([end, CUSTOMER_DONE]);
    }
  }
}
