import { Server } from './Server';
import { Event } from './Event';

export class DoneEvent extends Event {
  public constructor(time: number) {
    super(time);
  }

  public override simulate(server: Server): Event[] {
    server.finish(this.getTime());
    if (!server.hasWaitingCustomer()) {
      return [];
    }
    return [new DoneEvent(server.serveWaitingCustomer(this.getTime()))];
  }
}
