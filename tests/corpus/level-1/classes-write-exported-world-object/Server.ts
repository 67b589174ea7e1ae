import type { Customer } from "./Customer";
import { world } from "./world";

export class Server {
  private readonly serviceTime = 1.0;

  serve(customer: Customer): void {
    customer.stopWaiting();
    world.serverBusy = true;
    world.served += 1;
    world.agenda.push({ time: world.now + this.serviceTime, action: () => this.finish() });
  }

  private finish(): void {
    const next = world.bench;
    world.bench = null;
    world.serverBusy = false;
    if (next) this.serve(next);
  }
}
