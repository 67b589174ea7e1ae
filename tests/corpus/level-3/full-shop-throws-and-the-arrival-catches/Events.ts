import { ServerBusyError } from './errors';
import Server from './Server';
import Stats from './Stats';

export abstract class BaseEvent {
  constructor(protected time: number) {}

  // so that events can be compared with <
  valueOf(): number { return this.time; }

  abstract process(server: Server, stats: Stats): Iterable<BaseEvent>;

  protected startService(server: Server, stats: Stats, since: number): BaseEvent {
    server.serve();
    stats.addServed(this.time - since);
    return new FinishEvent(this.time + 1);
  }
}

export class ArriveEvent extends BaseEvent {
  *process(server: Server, stats: Stats) {
    try {
      yield this.startService(server, stats, this.time);
    } catch (busy) {
      if (!(busy instanceof ServerBusyError)) throw busy;
      try {
        server.seatCustomer(this.time);
      } catch {
        stats.addLost();
      }
    }
  }
}

class FinishEvent extends BaseEvent {
  *process(server: Server, stats: Stats) {
    const since = server.finish();
    if (since !== undefined) yield this.startService(server, stats, since);
  }
}
