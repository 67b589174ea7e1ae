import { PriorityQueue } from './PriorityQueue';
import { Event } from './Event';
import { Server } from './Server';
import { Statistics } from './Statistics';

export class Simulator {
  private pq = new PriorityQueue<Event>((a, b) => a.time - b.time);
  private servers: Server[] = [];
  private stats = new Statistics();
  constructor(n: number) { for (let i = 0; i < n; i++) this.servers.push(new Server()); }
  addArrival(t: number): void { this.pq.offer(new Event(t)); }
  run(): Statistics {
    let e: Event | null;
    while ((e = this.pq.poll()) !== null) {
      if (e.isArrival()) this.onArrive(e.time); else this.onDone(e.time, e.serverIndex);
    }
    return this.stats;
  }
  private onArrive(t: number): void {
    const i = this.servers.findIndex(s => s.canServe());
    if (i >= 0) { this.start(i, t, t); return; }
    for (const s of this.servers) {
      if (s.canQueue()) { s.enqueue(t); return; }
    }
    this.stats.addLost();
  }
  private onDone(t: number, i: number): void {
    this.servers[i].free();
    if (this.servers[i].hasQueue()) this.start(i, t, this.servers[i].dequeue());
  }
  private start(i: number, t: number, since: number): void {
    this.stats.addServed(t - since);
    this.pq.offer(new Event(this.servers[i].occupy(t), i));
  }
}
