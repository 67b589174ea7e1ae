import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Trace } from './Trace';
import { Simulator } from './Simulator';

export class Event {
  public constructor(public readonly time: number, private readonly eventType: number) {
    assert(eventType === CUSTOMER_ARRIVE || eventType === CUSTOMER_DONE);
  }

  /** Changes the shop as the event demands. This may schedule another event. */
  public simulateEvent(sim: Simulator): void {
    const server = sim.getServer();
    switch (this.eventType) {
      case CUSTOMER_ARRIVE: {
        const id = sim.nextCustomerId();
        Trace.printStep(this.time, id, 'arrives');
        if (!server.isBusy()) {
          sim.schedule(new Event(server.serveCustomer(this.time, id), CUSTOMER_DONE));
        } else if (!server.hasWaitingCustomer()) {
          server.makeCustomerWait(this.time, id);
        } else {
          server.customerLeaves(this.time, id);
        }
        break;
      }
      case CUSTOMER_DONE:
        server.finish(this.time);
        if (server.hasWaitingCustomer()) {
          sim.schedule(new Event(server.serveWaitingCustomer(this.time), CUSTOMER_DONE));
        }
        break;
      default:
        assert.fail(`Unknown event type ${this.eventType}`);
    }
  }
}
