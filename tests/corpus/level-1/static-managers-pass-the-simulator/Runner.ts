import { CUSTOMER_ARRIVE, Simulator } from './Simulator';
import { EventManager } from './EventManager';
import { Server } from './Server';

export class Runner {
  static run(sim: Simulator): void {
    while (sim.numOfEvents > 0) {
      const e = EventManager.next(sim);
      if (e.eventType === CUSTOMER_ARRIVE) Server.arrive(sim, e.time);
      else Server.finish(sim, e.time);
    }
  }
}
