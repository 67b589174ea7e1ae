import { Event } from './Event';
import { Server } from './Server';

export class ArriveEvent extends Event {
  public constructor(time: number, server: Server) { super(time, server); }
  public execute(): void { this.server.receive(this.getTime()); }
}
