import { Server } from './Server';
import { Simulator } from './Simulator';

export interface Event {
  readonly time: number;
  simulate(sim: Simulator, server: Server): void;
}
