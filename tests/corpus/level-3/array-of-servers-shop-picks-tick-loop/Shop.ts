import { CONFIG } from './Config';
import { Server } from './Server';
import { FutureEvents } from './FutureEvents';

export class Shop {
  private readonly servers = Array.from({ length: CONFIG.servers }, () => new Server());
  private lost = 0;

  route(now: number, events: FutureEvents): void {
    const free = this.servers.find((s) => s.isFree());
    if (free) {
      free.serve(now, now, events);
      return;
    }
    for (const s of this.servers) {
      if (s.hasSeat()) {
        s.hold(now);
        return;
      }
    }
    this.lost++;
  }

  statistics(): string {
    let n = 0;
    let total = 0;
    for (const s of this.servers) {
      n += s.getCount();
      total += s.getWaited();
    }
    return `${(n ? total / n : 0).toFixed(3)} ${n} ${this.lost}`;
  }
}
