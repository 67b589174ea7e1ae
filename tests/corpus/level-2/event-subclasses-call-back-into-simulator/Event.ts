import { Simulator } from './Simulator';

export abstract class Event {
  protected constructor(protected readonly time: number) {}

  public static compare(a: Event, b: Event): number {
    return a.time - b.time;
  }

  public abstract execute(sim: Simulator): void;
}
