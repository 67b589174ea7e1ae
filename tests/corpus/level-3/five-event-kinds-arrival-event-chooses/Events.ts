import { Customer } from './Customer';
import { Server } from './Server';
import { Stats } from './Stats';

export abstract class Event {
  protected abstract readonly verb: string;
  /** Lower goes first when times are equal, so follow-ups happen straight away. */
  protected rank(): number { return 0; }

  constructor(protected readonly time: number, protected readonly customer: Customer) {}

  static compare(a: Event, b: Event): number { return a.time - b.time || a.rank() - b.rank(); }

  toString(): string { return `${this.time.toFixed(3).padStart(6)} ${this.customer.id} ${this.verb}`; }

  abstract next(server: Server, stats: Stats): Event | undefined;
}

export class Arrive extends Event {
  protected readonly verb = 'arrives';
  protected rank(): number { return 1; }

  next(server: Server): Event {
    if (server.canServe()) return new Serve(this.time, this.customer);
    if (server.canQueue()) return new Wait(this.time, this.customer);
    return new Leave(this.time, this.customer);
  }
}

class Serve extends Event {
  protected readonly verb = 'served';

  next(server: Server, stats: Stats): Event {
    stats.addServed();
    stats.addWait(this.time - this.customer.arrival);
    return new Done(server.begin(this.time), this.customer);
  }
}

class Wait extends Event {
  protected readonly verb = 'waits';

  next(server: Server): undefined {
    server.enqueue(this.customer);
    return undefined;
  }
}

class Leave extends Event {
  protected readonly verb = 'leaves';

  next(_server: Server, stats: Stats): undefined {
    stats.addLost();
    return undefined;
  }
}

class Done extends Event {
  protected readonly verb = 'done';
  protected rank(): number { return 2; }

  next(server: Server): Event | undefined {
    const waiting = server.finish();
    return waiting && new Serve(this.time, waiting);
  }
}
