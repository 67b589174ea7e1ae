import { EventQueue } from './EventQueue';
import { Server } from './Server';

export class Simulator {
  constructor(private queue: EventQueue, private server: Server) {}
  run(): void {
    while (!this.queue.empty) {
      const e = this.queue.take();
      if (e.type === 'ARRIVE') {
        const done = this.server.arrive(e.time);
        if (done) this.queue.add(done);
      } else if (this.server.hasWaitingCustomer()) {
        this.queue.add(this.server.serveWaitingCustomer(e.time));
      } else {
        this.server.goIdle();
      }
    }
  }
}
