import { Server } from "./Server";
import { world } from "./world";

export class Customer {
  constructor(private readonly arrival: number) {}

  enter(server: Server): void {
    if (!world.serverBusy) {
      server.serve(this);
    } else if (world.bench === null) {
      world.bench = this;
    } else {
      world.lost += 1;
    }
  }

  stopWaiting(): void {
    world.waited += world.now - this.arrival;
  }
}
