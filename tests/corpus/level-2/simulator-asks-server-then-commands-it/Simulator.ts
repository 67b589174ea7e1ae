import { Customer } from './Customer';
import { Server } from './Server';

enum Type { Arrive, Done }

export class Simulator {
  private events: [number, Type][] = [];
  private server = new Server();
  private waits: number[] = [];
  private lost = 0;

  addCustomer(time: number): void { this.events.push([time, Type.Arrive]); }

  run(): void {
    while (this.events.length > 0) {
      const [time, type] = this.events.sort((a, b) => a[0] - b[0]).shift()!;
      if (type === Type.Arrive) {
        const c = new Customer(time);
        c.say(time, 'arrives');
        if (this.server.isIdle()) {
          this.start(c, time);
        } else if (!this.server.hasWaiting()) {
          this.server.seat(c, time);
        } else {
          c.say(time, 'leaves');
          this.lost++;
        }
      } else {
        this.server.finish(time);
        if (this.server.hasWaiting()) this.start(this.server.callNext(), time);
      }
    }
  }

  private start(c: Customer, time: number): void {
    this.waits.push(c.waitingTime(time));
    this.events.push([this.server.serve(c, time), Type.Done]);
  }

  printStats(): void {
    const n = this.waits.length;
    console.log((this.waits.reduce((a, b) => a + b, 0) / (n || 1)).toFixed(3), n, this.lost);
  }
}
