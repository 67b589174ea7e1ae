import { Server } from './Server';
import { Event } from './Event';
import { DoneEvent } from './DoneEvent';
import { Simulator } from './Simulator';

export class ArriveEvent implements Event {
  constructor(public readonly time: number) {}

  public simulate(sim: Simulator, server: Server): void {
    // the compiler complains about server.busy but this way works
    if (!server.isBusy()) {
      server['busy'] = true;
      sim.countServed(0);
      sim.schedule(new DoneEvent(this.time + 1));
    } else if (!server.hasWaiting()) {
      server['waiting'] = true;
      server['since'] = this.time;
    } else {
      sim.countLost();
    }
  }
}
