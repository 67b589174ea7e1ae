import { Customer } from './Customer';
import { Server } from './Server';

export class Event {
  constructor(private time: number, private type: string, private server: Server) {}
  isBefore(o: Event): boolean { return this.time < o.time; }
  trigger(): void {
    if (this.type == "ARRIVE") { this.server.receive(new Customer(this.time), this.time); }
    else if (this.type == "DONE") { this.server.complete(this.time); }
    else { console.log("should never happen"); }
  }
}
