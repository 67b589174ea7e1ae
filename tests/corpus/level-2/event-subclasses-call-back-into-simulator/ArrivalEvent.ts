import { Event } from './Event';
import { Customer } from './Customer';
import { Simulator } from './Simulator';

export class ArrivalEvent extends Event {
  public constructor(time: number) {
    super(time);
  }

  public override execute(sim: Simulator): void {
    sim.handleArrival(new Customer(this.time), this.time);
  }
}
