import { Event } from './Event';
import { Simulator } from './Simulator';

export class Arrival implements Event {
  constructor(readonly time: number) {}

  execute(sim: Simulator): void {
    sim.onArrival(this.time);
  }
}
