import { Event } from './Event';
import { Simulator } from './Simulator';

export class DoneEvent extends Event {
  override execute(sim: Simulator): void {
    sim.serviceEnds(this.time);
  }
}
