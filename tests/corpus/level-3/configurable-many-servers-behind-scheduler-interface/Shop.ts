import { Customer } from './Customer';
import { Statistics } from './Statistics';
import { Scheduler } from './Event';
import { BoundedQueue } from './BoundedQueue';
import { Server } from './Server';

export interface ShopConfig {
  readonly servers: number;
  readonly seats: number;
  readonly serviceTime: () => number;
}

export class Shop {
  private readonly line: BoundedQueue<Customer>;
  private readonly servers: Server[];

  public constructor(config: ShopConfig, private readonly stats: Statistics) {
    this.line = new BoundedQueue(config.seats);
    this.servers = Array.from({ length: config.servers },
      () => new Server(this.line, config.serviceTime, stats));
  }

  public admit(customer: Customer, time: number, scheduler: Scheduler): void {
    const idle = this.servers.find((server) => server.isIdle());
    if (idle !== undefined) {
      idle.serve(customer, time, scheduler);
    } else if (!this.line.offer(customer)) {
      this.stats.recordLost();
    }
  }
}
