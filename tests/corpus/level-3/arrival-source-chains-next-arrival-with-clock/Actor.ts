import { Simulator } from './Simulator';

export interface Actor { wake(sim: Simulator): void; }
