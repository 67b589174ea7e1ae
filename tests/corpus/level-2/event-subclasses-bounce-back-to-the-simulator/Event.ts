import { Simulator } from './Simulator';

export abstract class Event {
  protected constructor(protected readonly time: number) {}

  compareTo(other: Event): number {
    return this.time - other.time;
  }

  abstract execute(sim: Simulator): void;
}
