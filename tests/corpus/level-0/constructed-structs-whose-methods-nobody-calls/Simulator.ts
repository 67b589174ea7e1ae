import { Server } from './Server';

export class Simulator {
  events: { time: number; done: boolean }[] = [];
  server = new Server();
  wait = 0;
  served = 0;
  lost = 0;
  lastId = 0;

  sort(): void {
    this.events.sort((a, b) => a.time - b.time);
  }
}
