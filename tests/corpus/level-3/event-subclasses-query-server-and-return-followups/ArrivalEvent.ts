import { Server } from './Server';
import { Event } from './Event';
import { DoneEvent } from './DoneEvent';

export class ArrivalEvent extends Event {
  private static lastCustomerId = 0;

  public constructor(time: number) {
    super(time);
  }

  public override simulate(server: Server): Event[] {
    const id = ++ArrivalEvent.lastCustomerId;
    if (!server.isBusy()) {
      return [new DoneEvent(server.serveCustomer(this.getTime(), id))];
    }
    if (server.hasWaitingCustomer()) {
      server.customerLeaves(this.getTime(), id);
    } else {
      server.makeCustomerWait(this.getTime(), id);
    }
    return [];
  }
}
