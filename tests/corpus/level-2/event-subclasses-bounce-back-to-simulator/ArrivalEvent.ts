import { Event } from './Event';
import type { Simulator } from './Simulator';

export class ArrivalEvent extends Event {
  override happen(sim: Simulator): void {
    sim.onArrival(this.time);
  }
}
