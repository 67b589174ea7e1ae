import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private readonly events: Event[] = [];
  private readonly servers: Server[];
  private readonly totals = { wait: 0, served: 0, lost: 0 };

  constructor(numOfServers: number) {
    this.servers = Array.from({ length: numOfServers }, () => new Server());
  }

  schedule(e: Event): void {
    this.events.push(e);
    this.events.sort((a, b) => a.compareTo(b));
  }

  run(): void {
    while (this.events.length > 0) this.events.shift()!.execute(this);
  }

  handleArrival(now: number): void {
    const idle = this.servers.find((s) => s.canServe());
    if (idle) {
      this.totals.served++;
      this.schedule(idle.serve(now));
      return;
    }
    const withSeat = this.servers.find((s) => s.canQueue());
    if (withSeat) withSeat.queue(now);
    else this.totals.lost++;
  }

  handleDone(now: number, server: Server): void {
    server.finish();
    if (server.canQueue()) return;
    this.totals.wait += now - server.takeWaiting();
    this.totals.served++;
    this.schedule(server.serve(now));
  }

  toString(): string {
    const { wait, served, lost } = this.totals;
    return `${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`;
  }
}
