import { Customer } from './Customer';
import { Agent } from './engine/Agent';
import { TimeServer } from './engine/TimeServer';
import { Server } from './Server';
import { Statistics } from './Statistics';
import { Trace } from './Trace';

/** Numbers customers as they come in, and finds each a server, a seat or the way out. */
export class Shop {
  private static readonly NUMBER_OF_SERVERS = 1;

  private readonly servers: readonly Server[];
  private readonly arrival: Agent = { run: () => this.admitCustomer() };
  private lastCustomerId = 0;

  public constructor(
    private readonly clock: TimeServer,
    private readonly trace: Trace,
    private readonly statistics: Statistics,
  ) {
    this.servers = Array.from({ length: Shop.NUMBER_OF_SERVERS }, () => new Server(clock));
  }

  public expectCustomerAt(time: number): void {
    this.clock.enqueue(time, this.arrival);
  }

  private admitCustomer(): void {
    this.lastCustomerId++;
    const now = this.clock.currentTime();
    const customer = new Customer(this.lastCustomerId, now, this.trace, this.statistics);
    customer.arrive();

    const stays = this.servers.some((server) => server.tryToServe(customer)) ||
      this.servers.some((server) => server.tryToSeat(customer));
    if (!stays) {
      customer.leave();
    }
  }
}
