import assert from 'node:assert';
import { Simulator } from './Simulator';
import { Event } from './Event';
import { EventManager } from './EventManager';

export class Server {
  public static arrive(sim: Simulator, time: number): void {
    if (!sim.customerBeingServed) {
      Server.serve(sim, time);
    } else if (!sim.customerWaiting) {
      sim.customerWaiting = true;
      sim.timeStartedWaiting = time;
    } else {
      sim.lost++;
    }
  }

  public static done(sim: Simulator, time: number): void {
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
    EventManager.schedule(sim, new Event(time + sim.SERVICE_TIME, Event.DONE));
  }
}
