import { Event, EventList } from './EventList';
import { Server } from './Server';

export class Simulator {
  private list = new EventList();
  private server = new Server();

  arrival(time: number): void { this.list.insert(new Event(time, 'arrive')); }

  run(): void { this.server.work(this.list); }

  output(): string {
    return this.server.getAverage().toFixed(3) + ' ' + this.server.getServed() + ' ' + this.server.getLost();
  }
}
