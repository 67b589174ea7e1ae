import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private served = 0;
  private lost = 0;
  private wait = 0;

  schedule(e: Event): void {
    this.events.push(e);
    this.events.sort((a, b) => a.getTime() - b.getTime());
  }

  run(): void {
    while (this.events.length > 0) {
      this.events.shift()!.execute(this, this.server);
    }
  }

  countServed(wait: number): void {
    this.served++;
    this.wait += wait;
  }

  countLost(): void {
    this.lost++;
  }

  toString(): string {
    return (this.wait / Math.max(1, this.served)).toFixed(3) + ' ' + this.served + ' ' + this.lost;
  }
}
