import { Customer } from './Customer';
import { Server } from './Server';

export class Event {
  constructor(readonly time: number, private readonly type: string) {}

  run(server: Server): void {
    switch (this.type) {
      case 'arrive':
        new Customer(this.time).visit(server);
        break;
      case 'done':
        server.finish(this.time);
        break;
    }
  }
}
