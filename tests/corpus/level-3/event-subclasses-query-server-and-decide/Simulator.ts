import { Event } from './Event';
import { Server } from './Server';
import { Stats } from './Stats';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private stats = new Stats();
  schedule(e: Event): void { this.events.push(e); }
  run(): Stats {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.compareTo(b));
      this.events.shift()!.simulate(this.server, this.stats).forEach(e => this.schedule(e));
    }
    return this.stats;
  }
}
