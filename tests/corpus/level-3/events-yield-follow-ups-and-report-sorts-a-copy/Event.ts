import { Deli } from './Deli';

export abstract class Event {
  readonly #time: number;

  public constructor(time: number) {
    this.#time = time;
  }

  public get time(): number {
    return this.#time;
  }

  public abstract apply(deli: Deli): Iterable<Event>;
}
