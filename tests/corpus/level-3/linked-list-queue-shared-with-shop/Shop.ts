import { EventQueue } from './EventQueue';
import { Server } from './Server';

const NUM_SERVERS = 1;
const NUM_SEATS = 1;

export class Shop {
  private servers: Server[] = [];
  private seats: number[] = [];
  private wait = 0;
  private lost = 0;
  constructor(private queue: EventQueue) {
    for (let i = 0; i < NUM_SERVERS; i++) this.servers[i] = new Server('S' + i);
  }
  arrive(t: number): void {
    for (let i = 0; i < this.servers.length; i++) {
      if (this.servers[i].available()) { this.queue.add(this.servers[i].begin(t)); return; }
    }
    if (this.seats.length < NUM_SEATS) this.seats.push(t); else this.lost++;
  }
  done(t: number, s: Server): void {
    s.end();
    if (this.seats.length > 0) { this.wait += t - this.seats.shift()!; this.queue.add(s.begin(t)); }
  }
  toString(): string {
    const served = this.servers.reduce((n, s) => n + s.count(), 0);
    return `${(served ? this.wait / served : 0).toFixed(3)} ${served} ${this.lost}`;
  }
}
