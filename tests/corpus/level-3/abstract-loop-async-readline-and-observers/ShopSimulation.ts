import { Loop } from './Loop';
import { Observer } from './Observers';
import { Customer } from './Customer';
import { Server } from './Server';

type ShopEvent = { readonly time: number; readonly arrival: boolean };

export class ShopSimulation extends Loop<ShopEvent> {
  private readonly server = new Server();

  constructor(...observers: Observer[]) {
    super();
    observers.forEach((o) => this.server.subscribe(o));
  }

  addArrival(time: number): void { this.enqueue({ time, arrival: true }); }

  protected dispatch(e: ShopEvent): void {
    const whenDone = (time: number): void => this.enqueue({ time, arrival: false });
    if (e.arrival) this.server.welcome(new Customer(e.time), whenDone);
    else this.server.goodbye(e.time, whenDone);
  }
}
