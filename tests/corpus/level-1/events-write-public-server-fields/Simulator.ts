import { Server } from './Server';
import { Stats } from './Stats';
import { Event } from './Event';

export class Simulator {
  private q: Event[] = [];
  private server = new Server();
  private stats = new Stats();
  add(e: Event) { this.q.push(e); this.q.sort((a, b) => b.time - a.time); }
  run(): Stats {
    while (this.q.length) {
      const n = this.q.pop()!.run(this.server, this.stats);
      if (n) this.add(n);
    }
    return this.stats;
  }
}
