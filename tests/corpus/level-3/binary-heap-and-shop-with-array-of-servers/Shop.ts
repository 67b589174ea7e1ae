import { Event } from './Event';
import { Server } from './Server';

export class Shop {
  private readonly servers: Server[];
  private waits: number[] = [];
  private lost = 0;
  constructor(n: number, q: number) { this.servers = Array.from({ length: n }, (_, i) => new Server(i, q)); }
  arrive(t: number): Event | undefined {
    for (const s of this.servers) { if (s.isIdle()) { this.waits.push(0); return s.start(t); } }
    for (const s of this.servers) { if (s.canQueue()) { s.enqueue(t); return undefined; } }
    this.lost++;
    return undefined;
  }
  done(t: number, id: number): Event | undefined {
    const came = this.servers[id].release();
    if (came === undefined) { return undefined; }
    this.waits.push(t - came);
    return this.servers[id].start(t);
  }
  getWaits(): readonly number[] { return this.waits; }
  getLost(): number { return this.lost; }
}
