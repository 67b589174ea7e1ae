import { BoundedQueuePolicy } from './Policy';
import { Shop } from './Shop';

export class ShopBuilder {
  constructor(private readonly config = { servers: 1, seats: 0, serviceTime: 1 }) {}

  withSeats(seats: number): ShopBuilder {
    return new ShopBuilder({ ...this.config, seats });
  }

  withServers(servers: number): ShopBuilder {
    return new ShopBuilder({ ...this.config, servers });
  }

  build(): Shop {
    const { servers, seats, serviceTime } = this.config;
    return new Shop(servers, new BoundedQueuePolicy(seats), () => serviceTime);
  }
}
