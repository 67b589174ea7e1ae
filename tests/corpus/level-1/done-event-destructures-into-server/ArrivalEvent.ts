import { Customer } from './Customer';
import { DoneEvent } from './DoneEvent';
import { Event } from './Event';
import { Server } from './Server';

export class ArrivalEvent extends Event {
  public constructor(time: number, private readonly server: Server) {
    super(time);
  }

  public override happen(): Event[] {
    const end = this.server.receive(new Customer(this.time), this.time);
    return end === null ? [] : [new DoneEvent(end, this.server)];
  }
}
