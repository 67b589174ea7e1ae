import { Event } from './Event';
import { Simulator } from './Simulator';

export class DoneEvent extends Event {
  public constructor(time: number) {
    super(time);
  }

  public override execute(sim: Simulator): void {
    sim.handleDone(this.time);
  }
}
