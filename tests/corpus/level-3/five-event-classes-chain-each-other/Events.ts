import { Customer } from './Customer';
import { Server } from './Server';
import { Statistics } from './Statistics';

// all in one file because of circular imports
export abstract class Event {
  protected abstract readonly verb: string;

  constructor(protected readonly time: number, protected readonly customer: Customer) {}

  abstract next(server: Server, stats: Statistics): Event[];

  static compare(a: Event, b: Event): number {
    return a.time - b.time || a.customer.id - b.customer.id;
  }

  toString(): string {
    return `${this.time.toFixed(3).padStart(6)} ${this.customer.id} ${this.verb}`;
  }
}

export class ArriveEvent extends Event {
  protected readonly verb = 'arrives';

  next(server: Server): Event[] {
    if (server.isIdle()) return [new ServeEvent(this.time, this.customer)];
    if (server.hasFreeSeat()) return [new WaitEvent(this.time, this.customer)];
    return [new LeaveEvent(this.time, this.customer)];
  }
}

class ServeEvent extends Event {
  protected readonly verb = 'served';

  next(server: Server, stats: Statistics): Event[] {
    stats.serveOne().addWait(this.time - this.customer.arrivalTime);
    return [new DoneEvent(server.serve(this.customer, this.time), this.customer)];
  }
}

class WaitEvent extends Event {
  protected readonly verb = 'waits';

  next(server: Server): Event[] {
    server.hold(this.customer);
    return [];
  }
}

class LeaveEvent extends Event {
  protected readonly verb = 'leaves';

  next(_server: Server, stats: Statistics): Event[] {
    stats.loseOne();
    return [];
  }
}

class DoneEvent extends Event {
  protected readonly verb = 'done';

  next(server: Server): Event[] {
    const waiting = server.finish();
    return waiting ? [new ServeEvent(this.time, waiting)] : [];
  }
}
