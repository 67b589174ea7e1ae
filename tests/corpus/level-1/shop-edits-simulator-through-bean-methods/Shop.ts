import { Event } from './Event';
import type { Simulator } from './Simulator';

export class Shop {
  private readonly SERVICE_TIME = 1.0;

  public simulateEvent(sim: Simulator, e: Event): void {
    switch (e.getEventType()) {
      case Event.ARRIVE:
        if (!sim.isCustomerBeingServed()) {
          this.serveCustomer(sim, e.getTime());
        } else if (sim.getTimeStartedWaiting() === -1) {
          sim.setTimeStartedWaiting(e.getTime());
        } else {
          sim.setNumLost(sim.getNumLost() + 1);
        }
        break;
      case Event.DONE:
        sim.setCustomerBeingServed(false);
        if (sim.getTimeStartedWaiting() !== -1) {
          sim.setTotalWaitingTime(sim.getTotalWaitingTime() + e.getTime() - sim.getTimeStartedWaiting());
          sim.setTimeStartedWaiting(-1);
          this.serveCustomer(sim, e.getTime());
        }
        break;
    }
  }

  private serveCustomer(sim: Simulator, time: number): void {
    sim.setCustomerBeingServed(true);
    sim.setNumServed(sim.getNumServed() + 1);
    sim.scheduleEvent(time + this.SERVICE_TIME, Event.DONE);
  }
}
