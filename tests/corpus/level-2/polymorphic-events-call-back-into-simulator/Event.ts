import { Simulator } from './Simulator';

export abstract class Event {
  constructor(private readonly at: number) {}

  get time(): number { return this.at; }

  abstract execute(sim: Simulator): void;
}
