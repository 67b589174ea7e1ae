import { Event } from './Event';
import type { Simulator } from './Simulator';

export class DoneEvent extends Event {
  override happen(sim: Simulator): void {
    sim.onDone(this.time);
  }
}
