import { Counter } from './Counter';
import { Event } from './Event';
import { Simulator } from './Simulator';

export class DoneEvent implements Event {
  constructor(public readonly time: number, private counter: Counter) {}

  public fire(sim: Simulator): void {
    // compiler complains without the cast
    (this.counter as any).occupied = false;
    this.counter.callNext(this.time, sim);
  }
}
