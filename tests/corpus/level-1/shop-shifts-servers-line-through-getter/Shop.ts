import { Server } from './Server';
import { Agenda } from './Agenda';

export class Shop {
  private servers = [new Server(0)];
  private total = { wait: 0, served: 0, lost: 0 };
  constructor(private agenda: Agenda) {}
  arrive(t: number): void {
    const free = this.servers.find(s => s.isIdle());
    if (free) this.serve(free, t, t);
    else if (!this.servers.some(s => s.tryQueue(t))) this.total.lost++;
  }
  private serve(s: Server, t: number, since: number): void {
    this.total.served++;
    this.total.wait += t - since;
    const end = s.start(t);
    this.agenda.at(end, () => this.done(s, end));
  }
  private done(s: Server, t: number): void {
    s.stop();
    const line = s.getLine();
    if (line.length > 0) this.serve(s, t, line.shift()!);
  }
  result(): string {
    const { wait, served, lost } = this.total;
    return `${(served ? wait / served : 0).toFixed(3)} ${served} ${lost}`;
  }
}
