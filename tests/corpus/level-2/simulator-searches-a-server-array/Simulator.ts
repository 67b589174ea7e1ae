import { Customer } from './Customer';
import { Server } from './Server';

interface Event {
  time: number;
  server?: Server; // only for done events
}

export class Simulator {
  private readonly servers: Server[];
  private events: Event[] = [];
  private wait = 0;
  private served = 0;
  private lost = 0;

  constructor(numServers: number, private readonly maxQueue: number) {
    this.servers = Array.from({ length: numServers }, () => new Server());
  }

  addArrival(time: number): void {
    this.events.push({ time });
  }

  run(): void {
    while (this.events.length > 0) {
      const [e, ...rest] = this.events.sort((a, b) => a.time - b.time);
      this.events = rest;
      if (e.server) {
        e.server.release(e.time);
        if (e.server.queueLength > 0) this.start(e.server, e.server.dequeue(), e.time);
        continue;
      }
      const customer = new Customer(e.time);
      const free = this.servers.find((s) => s.idle);
      const roomy = this.servers.find((s) => s.queueLength < this.maxQueue);
      if (free) this.start(free, customer, e.time);
      else if (roomy) roomy.enqueue(customer);
      else this.lost++;
    }
  }

  get summary(): string {
    return `${(this.served && this.wait / this.served).toFixed(3)} ${this.served} ${this.lost}`;
  }

  private start(server: Server, customer: Customer, now: number): void {
    this.served++;
    this.wait += now - customer.arrival;
    this.events.push({ time: server.serve(customer, now), server });
  }
}
