import { Simulator } from './Simulator';

export interface Event {
  readonly time: number;
  execute(sim: Simulator): void;
}
