import { Event } from './Event';
import { Simulator } from './Simulator';

export class Departure implements Event {
  constructor(readonly time: number) {}

  execute(sim: Simulator): void {
    sim.onDeparture(this.time);
  }
}
