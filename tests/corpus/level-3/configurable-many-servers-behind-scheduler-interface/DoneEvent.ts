import { Scheduler, Event } from './Event';
import { Server } from './Server';

export class DoneEvent extends Event {
  public constructor(time: number, private readonly server: Server) {
    super(time);
  }

  public override run(scheduler: Scheduler): void {
    this.server.finish(this.time, scheduler);
  }
}
