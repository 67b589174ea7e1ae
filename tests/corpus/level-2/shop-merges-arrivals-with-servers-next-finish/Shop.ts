import { Statistics } from './Statistics';
import { Server } from './Server';

export class Shop {
  private readonly server = new Server();
  private readonly arrivals: number[] = [];
  private timeStartedWaiting?: number;

  constructor(private readonly stats: Statistics) {}

  book(time: number): void {
    const at = this.arrivals.findIndex((other) => other > time);
    this.arrivals.splice(at < 0 ? this.arrivals.length : at, 0, time);
  }

  open(): void {
    while (this.arrivals.length > 0 || !this.server.idle) {
      if (this.server.finishesBefore(this.arrivals[0] ?? Infinity)) {
        this.serveWaitingCustomer(this.server.finish());
      } else {
        this.arrive(this.arrivals.shift()!);
      }
    }
  }

  private arrive(time: number): void {
    if (this.server.idle) {
      this.server.start(time);
      this.stats.recordServed(0);
    } else if (this.timeStartedWaiting === undefined) {
      this.timeStartedWaiting = time;
    } else {
      this.stats.recordLost();
    }
  }

  private serveWaitingCustomer(time: number): void {
    if (this.timeStartedWaiting !== undefined) {
      this.stats.recordServed(time - this.timeStartedWaiting);
      this.timeStartedWaiting = undefined;
      this.server.start(time);
    }
  }
}
