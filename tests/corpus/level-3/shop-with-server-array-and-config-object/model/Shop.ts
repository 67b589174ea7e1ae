import { Config } from '../config';
import { Server } from './Server';
import { ShopEvent } from '../engine/ShopEvent';

export class Shop {
  private readonly servers: Server[];
  private lost = 0;

  constructor(config: Config) {
    this.servers = Array.from({ length: config.servers }, (_, i) => new Server(i, config));
  }

  react(event: ShopEvent): ShopEvent[] {
    if (event.server !== null) {
      return this.servers[event.server].finish(event.time);
    }
    const idle = this.servers.find((s) => s.idle);
    if (idle) {
      return [idle.serve(event.time, event.time)];
    }
    const roomy = this.servers.find((s) => s.hasSeat);
    if (roomy) {
      roomy.seat(event.time);
    } else {
      this.lost++;
    }
    return [];
  }

  summarise(): string {
    let served = 0;
    let waited = 0;
    for (const server of this.servers) {
      served += server.served;
      waited += server.waited;
    }
    return `${(served === 0 ? 0 : waited / served).toFixed(3)} ${served} ${this.lost}`;
  }
}
