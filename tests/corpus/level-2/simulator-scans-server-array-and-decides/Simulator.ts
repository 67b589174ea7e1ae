import { Customer } from './Customer';
import { Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private servers: Server[] = [];
  private events: Event[] = [];
  private clock = 0;
  private totals = { wait: 0, served: 0, lost: 0 };
  constructor(n: number) { for (let i = 0; i < n; i++) this.servers.push(new Server()); }
  schedule(e: Event) { this.events.push(e); this.events.sort((a, b) => a.time - b.time); }
  run() {
    while (this.events.length) {
      const e = this.events.shift()!;
      this.clock = e.time;
      if (e.server) {
        e.server.finish();
        if (!e.server.hasRoom()) this.begin(e.server, e.server.dequeue());
        continue;
      }
      const c = new Customer(e.time);
      const idle = this.servers.find(s => s.isIdle());
      const roomy = this.servers.find(s => s.hasRoom());
      if (idle) this.begin(idle, c);
      else if (roomy) roomy.enqueue(c);
      else this.totals.lost++;
    }
  }
  private begin(s: Server, c: Customer) {
    this.totals.served++;
    this.totals.wait += c.waitedUntil(this.clock);
    this.schedule(new Event(s.serve(c, this.clock), s));
  }
  report() {
    console.error('utilisation', this.servers.map(s => s.utilisation(this.clock)));
    const { wait, served, lost } = this.totals;
    return `${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`;
  }
}
