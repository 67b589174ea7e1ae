import { EventList } from './EventList';
import { Server } from './Server';

export class Shop {
  private servers: Server[] = [];
  private lost = 0;

  constructor(numOfServers: number, events: EventList) {
    for (let i = 0; i < numOfServers; i++) {
      this.servers.push(new Server(1, events));
    }
  }

  arrive(now: number): void {
    for (const server of this.servers) {
      if (server.tryServe(now, now)) return;
    }
    for (const server of this.servers) {
      if (server.tryQueue(now)) return;
    }
    this.lost++;
  }

  getResult(): string {
    const served = this.servers.reduce((n, s) => n + s.getServed(), 0);
    const waited = this.servers.reduce((n, s) => n + s.getWaited(), 0);
    return (served == 0 ? 0 : waited / served).toFixed(3) + ' ' + served + ' ' + this.lost;
  }
}
