import { world } from './globals';
import { Server } from './Server';

export class Customer {
  constructor(private readonly time: number) {}

  visit(server: Server): void {
    if (!world.busy) {
      server.serve(this.time);
    } else if (world.waitingSince === null) {
      world.waitingSince = this.time;
    } else {
      world.lost++;
    }
  }
}
