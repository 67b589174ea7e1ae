import { Event } from './Event';
import { Server } from './Server';
import { Stats } from './Stats';

export class DoneEvent extends Event {
  override simulate(server: Server, stats: Stats): Event[] {
    server.finish();
    if (server.hasRoom()) return [];
    stats.recordServed(this.time - server.unseat());
    return [new DoneEvent(server.serve(this.time))];
  }
}
