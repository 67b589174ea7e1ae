import { Customer } from './Customer';
import { Server } from './Server';
import { Tally } from './Tally';

export abstract class Event {
  constructor(protected readonly time: number) {}

  compareTo(other: Event): number { return this.time - other.time; }

  abstract happen(server: Server, tally: Tally): Event[];
}

export class ArriveEvent extends Event {
  happen(server: Server, tally: Tally): Event[] {
    const c = new Customer(this.time);
    console.log(`${this.time.toFixed(3)} ${c.getId()} arrives`);
    if (server.getCurrent() === null) {
      server.setCurrent(c);
      tally.countServed(0);
      return [new DoneEvent(this.time + 1)];
    }
    if (server.getWaiting() === null) server.setWaiting(c);
    else tally.countLost();
    return [];
  }
}

export class DoneEvent extends Event {
  happen(server: Server, tally: Tally): Event[] {
    const c = server.getWaiting();
    server.setCurrent(c);
    server.setWaiting(null);
    if (c === null) return [];
    tally.countServed(this.time - c.getArrival());
    return [new DoneEvent(this.time + 1)];
  }
}
