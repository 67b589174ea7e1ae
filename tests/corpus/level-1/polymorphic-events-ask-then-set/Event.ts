import { Customer } from './Customer';
import { Server, Status } from './Server';
import type { Simulator } from './Simulator';

export abstract class Event {
  constructor(protected time: number) {}

  getTime(): number {
    return this.time;
  }

  abstract execute(sim: Simulator, server: Server): void;
}

export class ArriveEvent extends Event {
  execute(sim: Simulator, server: Server): void {
    const c = new Customer(this.time);
    console.log(this.time.toFixed(3) + ' ' + c.getId() + ' arrives');
    if (server.checkStatus() === Status.IDLE) {
      server.changeStatus(Status.BUSY);
      sim.countServed(0);
      sim.schedule(new DoneEvent(this.time + 1));
    } else if (server.whoIsWaiting() === null) {
      server.updateWaiting(c);
    } else {
      sim.countLost();
    }
  }
}

export class DoneEvent extends Event {
  execute(sim: Simulator, server: Server): void {
    const c = server.whoIsWaiting();
    if (c === null) {
      server.changeStatus(Status.IDLE);
      return;
    }
    server.updateWaiting(null);
    sim.countServed(this.time - c.getArrivalTime());
    sim.schedule(new DoneEvent(this.time + 1));
  }
}
