import { Counter } from './Counter';
import { Event } from './Event';
import { Simulator } from './Simulator';

export class ArriveEvent implements Event {
  constructor(public readonly time: number, private counter: Counter) {}

  public fire(sim: Simulator): void {
    this.counter.enter(this.time, sim);
  }
}
