import { Actor } from './Actor';
import { Simulator } from './Simulator';
import { Customer } from './Customer';
import { Server } from './Server';

export class Door implements Actor {
  private times: number[];
  private cursor = 0;
  constructor(times: number[], private server: Server) { this.times = times.slice().sort((a, b) => a - b); }
  open(sim: Simulator): void { if (this.cursor < this.times.length) sim.wakeAt(this.times[this.cursor++], this); }
  wake(sim: Simulator): void {
    this.server.greet(new Customer(this.cursor, sim.now()), sim);
    this.open(sim);
  }
}
