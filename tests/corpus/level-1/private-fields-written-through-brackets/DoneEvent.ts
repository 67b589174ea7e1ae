import { Server } from './Server';
import { Event } from './Event';
import { Simulator } from './Simulator';

export class DoneEvent implements Event {
  constructor(public readonly time: number) {}

  public simulate(sim: Simulator, server: Server): void {
    if (server.hasWaiting()) {
      sim.countServed(server.waitSoFar(this.time));
      sim.schedule(new DoneEvent(this.time + 1));
      Object.assign(server, { waiting: false, since: 0 });
    } else {
      server['busy'] = false;
    }
  }
}
