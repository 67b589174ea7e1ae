import { Customer } from './Customer';
import { Server } from './Server';
import { Report } from './Report';

type Pending = { time: number; who?: Customer };

export class Simulator {
  private readonly server = new Server();
  private readonly customers: Customer[];

  constructor(times: number[]) {
    this.customers = times.map((t) => new Customer(t));
  }

  simulate(): Report {
    this.step(this.customers.map((who) => ({ time: who.arrivedAt, who })));
    return new Report(this.customers);
  }

  private step(pending: Pending[]): void {
    if (pending.length === 0) return;
    const [{ time, who }, ...rest] = pending.toSorted((a, b) => a.time - b.time);
    const waiting = this.customers.find((c) => c.isWaiting());
    if (!who) {
      this.server.dismiss();
      if (waiting) rest.push({ time: this.server.attend(waiting, time) });
    } else if (this.server.isAvailable()) {
      rest.push({ time: this.server.attend(who, time) });
    } else if (!waiting) {
      who.wait();
    } else {
      who.leave();
    }
    this.step(rest);
  }
}
