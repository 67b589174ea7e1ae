import { Event } from './Event';
import { Server } from './Server';
import { Simulator } from './Simulator';

export class DoneEvent extends Event {
  constructor(time: number, private readonly server: Server) { super(time); }

  override execute(sim: Simulator): void {
    sim.handleDone(this.time, this.server);
  }
}
