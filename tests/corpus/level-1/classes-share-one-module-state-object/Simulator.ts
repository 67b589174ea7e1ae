import { world } from './globals';
import { Server } from './Server';

export class Simulator {
  private readonly server = new Server();

  run(): void {
    while (world.agenda.length > 0) {
      world.agenda.sort((a, b) => a.time - b.time);
      world.agenda.shift()?.run(this.server);
    }
  }
}
