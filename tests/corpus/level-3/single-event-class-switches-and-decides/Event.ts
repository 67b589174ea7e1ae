import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, NOBODY } from './Constants';
import { Trace } from './Trace';
import { Server } from './Server';
import { WaitingRoom } from './WaitingRoom';
import { Simulator } from './Simulator';

export class Event {
  private static lastCustomerId = 0;
  constructor(readonly time: number, private eventType: number, private id: number = NOBODY) {}
  simulateEvent(sim: Simulator, server: Server, room: WaitingRoom): void {
    switch (this.eventType) {
      case CUSTOMER_ARRIVE:
        this.id = ++Event.lastCustomerId;
        Trace.printStep(this.time, this.id, 'arrives');
        if (!server.isBusy()) this.serveCustomer(sim, server, this.id);
        else if (room.isEmpty()) room.enter(this.id, this.time);
        else room.reject(this.id, this.time);
        break;
      case CUSTOMER_DONE:
        Trace.printStep(this.time, this.id, 'done');
        server.rest();
        if (!room.isEmpty()) this.serveCustomer(sim, server, room.exit(this.time));
        break;
      default:
        assert.fail(`Unknown event type ${this.eventType}`);
    }
  }
  private serveCustomer(sim: Simulator, server: Server, id: number): void {
    server.serve(id, this.time);
    sim.schedule(new Event(this.time + Server.SERVICE_TIME, CUSTOMER_DONE, id));
  }
}
