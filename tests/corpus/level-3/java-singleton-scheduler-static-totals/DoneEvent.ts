import { Event } from './Event';
import { Server } from './Server';

export class DoneEvent extends Event {
  public constructor(time: number, server: Server) { super(time, server); }
  public execute(): void { this.server.complete(this.getTime()); }
}
