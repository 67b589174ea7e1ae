import { Simulator } from './Simulator';

export interface Event {
  readonly time: number;
  fire(sim: Simulator): void;
}
