import { Server } from './Server';
import { Totals } from './Totals';

export abstract class SimEvent {
  readonly #time: number;
  constructor(time: number) { this.#time = time; }
  get time() { return this.#time; }
  abstract happen(server: Server, totals: Totals): SimEvent | null;
}

export class Arrival extends SimEvent {
  happen(server: Server, totals: Totals) {
    if (!server.busy) {
      server.busy = true;
      totals.served++;
      return new Done(this.time + 1);
    }
    if (server.waitingSince === undefined) server.waitingSince = this.time;
    else totals.lost++;
    return null;
  }
}

class Done extends SimEvent {
  happen(server: Server, totals: Totals): SimEvent | null {
    if (server.waitingSince === undefined) {
      server.busy = false;
      return null;
    }
    totals.wait += this.time - server.waitingSince;
    totals.served++;
    server.waitingSince = undefined;
    return new Done(this.time + 1);
  }
}
