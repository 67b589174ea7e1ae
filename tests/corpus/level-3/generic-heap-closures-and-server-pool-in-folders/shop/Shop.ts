import { Scheduler } from '../core/Scheduler';
import { Server } from './Server';

export class Shop {
  readonly #servers: Server[];
  readonly #line: number[] = [];
  #totals = { wait: 0, served: 0, lost: 0 };
  constructor(private readonly clock: Scheduler, servers = 1, private readonly seats = 1) {
    this.#servers = Array.from({ length: servers }, () => new Server(clock, () => 1));
  }
  readonly arrive = (): void => {
    const free = this.#servers.find(s => s.idle);
    if (free) this.#assign(free, this.clock.now);
    else if (this.#line.length < this.seats) this.#line.push(this.clock.now);
    else this.#totals.lost++;
  };
  #assign(s: Server, since: number): void {
    this.#totals.served++;
    this.#totals.wait += this.clock.now - since;
    s.work(() => { if (this.#line.length) this.#assign(s, this.#line.shift()!); });
  }
  snapshot() { return { ...this.#totals }; }
}
