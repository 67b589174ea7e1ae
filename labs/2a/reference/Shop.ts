import { TimeServer } from 'labkit/engine';
import { Customer } from './Customer';
import { Server } from './Server';
import { Statistics } from './Statistics';
import { Trace } from './Trace';

/** Numbers customers as they come in, and finds each a server, a seat or the way out. */
export class Shop {
  private readonly servers: readonly Server[];
  private lastCustomerId = 0;

  /** Makes an empty shop with this many servers. */
  public constructor(
    private readonly clock: TimeServer,
    private readonly trace: Trace,
    private readonly statistics: Statistics,
    numberOfServers: number,
  ) {
    this.servers = Array.from({ length: numberOfServers }, () => new Server(clock));
  }

  /** Lets in a customer who arrives now, and whose service would take this long. */
  public admitCustomer(serviceTime: number): void {
    this.lastCustomerId++;
    const now = this.clock.currentTime();
    const customer = new Customer(
      this.lastCustomerId, now, serviceTime, this.trace, this.statistics);
    customer.arrive();

    const stays = this.servers.some((server) => server.tryToServe(customer)) ||
      this.servers.some((server) => server.tryToSeat(customer));
    if (!stays) {
      customer.leave();
    }
  }
}
