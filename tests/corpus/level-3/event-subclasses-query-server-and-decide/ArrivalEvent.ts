import { Event } from './Event';
import { DoneEvent } from './DoneEvent';
import { Server } from './Server';
import { Stats } from './Stats';

export class ArrivalEvent extends Event {
  override simulate(server: Server, stats: Stats): Event[] {
    if (server.isIdle()) {
      stats.recordServed(0);
      return [new DoneEvent(server.serve(this.time))];
    }
    if (server.hasRoom()) server.seat(this.time); else stats.recordLost();
    return [];
  }
}
