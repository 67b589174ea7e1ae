import { Event } from './Event';
import { Server } from './Server';

export class DoneEvent extends Event {
  public constructor(time: number, private readonly server: Server) {
    super(time);
  }

  public override happen(): Event[] {
    // Everybody moves up one place, with no temporary variable.
    [this.server.current, this.server.waiting] = [this.server.waiting, null];
    const end = this.server.begin(this.time);
    return end === null ? [] : [new DoneEvent(end, this.server)];
  }
}
