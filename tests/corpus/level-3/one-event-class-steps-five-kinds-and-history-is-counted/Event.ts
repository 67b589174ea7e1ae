import { Kind } from './Kind';
import { Customer } from './Customer';
import { Server } from './Server';

export class Event {
  constructor(
    readonly kind: Kind,
    readonly time: number,
    readonly customer: Customer,
    private readonly server?: Server,
  ) {}

  next(servers: readonly Server[]): Event | undefined {
    switch (this.kind) {
      case Kind.ARRIVE: {
        const s = servers.find((x) => x.isIdle()) ?? servers.find((x) => x.hasSeat());
        if (s === undefined) return new Event(Kind.LEAVE, this.time, this.customer);
        const kind = s.isIdle() ? Kind.SERVE : Kind.WAIT;
        s.add(this.customer);
        return new Event(kind, this.time, this.customer, s);
      }
      case Kind.SERVE:
        return new Event(Kind.DONE, this.time + 1, this.customer, this.server);
      case Kind.DONE: {
        const c = this.server!.advance();
        return c && new Event(Kind.SERVE, this.time, c, this.server);
      }
      default:
        return undefined;
    }
  }

  toString(): string {
    return `${this.time.toFixed(3).padStart(6)} ${this.customer.id} ${this.kind}`;
  }
}
