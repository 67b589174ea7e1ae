import { TimeServer } from 'labkit/engine';
import { Customer } from './Customer';
import { HumanServer } from './HumanServer';
import { QueueChoice } from './QueueChoice';
import { Rests } from './Rests';
import { SelfCheckout } from './SelfCheckout';
import { Server } from './Server';
import { Settings } from './Settings';
import { Statistics } from './Statistics';
import { Trace } from './Trace';

/** Numbers customers as they come in, and finds each a server, a queue or the way out. */
export class Shop {
  /** The servers, in the order in which customers try them. Queues are compared within a row. */
  private readonly rows: readonly (readonly Server[])[];
  private lastCustomerId = 0;

  /** Makes an empty shop with the servers that the settings ask for. */
  public constructor(
    private readonly clock: TimeServer,
    private readonly trace: Trace,
    private readonly statistics: Statistics,
    settings: Settings,
  ) {
    const rests = new Rests(settings);
    const machines = Array.from({ length: settings.selfCheckouts }, () =>
      new SelfCheckout(clock, settings.longestQueue, settings.selfCheckoutLimit));
    const humans = Array.from({ length: settings.humanServers }, (_, index) =>
      new HumanServer(clock, settings.longestQueue, index + 1, rests, trace));
    this.rows = [machines, humans];
  }

  /** Lets in a customer who arrives now, and whose service would take this long. */
  public admitCustomer(serviceTime: number, queueChoice: QueueChoice): void {
    this.lastCustomerId++;
    const now = this.clock.currentTime();
    const customer = new Customer(
      this.lastCustomerId, now, serviceTime, queueChoice, this.trace, this.statistics);
    customer.arrive();

    const stays = this.rows.flat().some((server) => server.tryToServe(customer)) ||
      this.rows.some((row) => customer.tryToQueue(row));
    if (!stays) {
      customer.leave();
    }
  }
}
