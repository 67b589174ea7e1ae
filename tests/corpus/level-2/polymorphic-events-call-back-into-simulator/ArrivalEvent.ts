import { Event } from './Event';
import { Customer } from './Customer';
import { Simulator } from './Simulator';

export class ArrivalEvent extends Event {
  override execute(sim: Simulator): void {
    sim.customerArrives(new Customer(this.time));
  }
}
