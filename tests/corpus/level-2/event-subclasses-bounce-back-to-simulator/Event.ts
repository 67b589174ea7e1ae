import type { Simulator } from './Simulator';

export abstract class Event {
  constructor(protected readonly time: number) {}

  compareTo(that: Event): number {
    return this.time - that.time;
  }

  abstract happen(sim: Simulator): void;
}
