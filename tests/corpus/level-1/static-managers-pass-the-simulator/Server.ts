import assert from 'assert';
import { CUSTOMER_DONE, Simulator } from './Simulator';
import { EventManager } from './EventManager';

export class Server {
  static arrive(sim: Simulator, time: number): void {
    if (!sim.customerBeingServed) {
      Server.serve(sim, time);
    } else if (!sim.customerWaiting) {
      sim.customerWaiting = true;
      sim.timeStartedWaiting = time;
    } else {
      sim.lost++;
    }
  }

  static finish(sim: Simulator, time: number): void {
    sim.customerBeingServed = false;
    if (sim.customerWaiting) {
      sim.customerWaiting = false;
      sim.totalWaitingTime += time - sim.timeStartedWaiting;
      Server.serve(sim, time);
    }
  }

  private static serve(sim: Simulator, time: number): void {
    assert(!sim.customerBeingServed);
    sim.customerBeingServed = true;
    sim.served++;
    EventManager.schedule(sim, time + 1, CUSTOMER_DONE);
  }
}
