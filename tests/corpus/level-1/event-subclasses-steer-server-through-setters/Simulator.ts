import { Server } from './Server';
import { Tally } from './Tally';
import { Event, ArriveEvent } from './Event';

export class Simulator {
  private events: Event[];

  constructor(times: number[]) {
    this.events = times.map((t) => new ArriveEvent(t));
  }

  run(): Tally {
    const server = new Server();
    const tally = new Tally();
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.compareTo(b));
      const more = this.events.shift()!.happen(server, tally);
      this.events.push(...more);
    }
    return tally;
  }
}
