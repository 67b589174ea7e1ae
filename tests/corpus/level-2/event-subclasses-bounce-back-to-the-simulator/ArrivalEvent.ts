import { Event } from './Event';
import { Simulator } from './Simulator';

export class ArrivalEvent extends Event {
  constructor(time: number) { super(time); }

  override execute(sim: Simulator): void {
    sim.handleArrival(this.time);
  }
}
