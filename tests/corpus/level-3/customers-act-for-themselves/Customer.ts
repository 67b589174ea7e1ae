import { Actor } from './Actor';
import { Statistics } from './Statistics';
import { Server } from './Server';

export class Customer implements Actor {
  private timeStartedWaiting = 0;

  constructor(private readonly server: Server, private readonly stats: Statistics) {}

  act(time: number): void {
    this.timeStartedWaiting = time;
    if (this.server.isFree()) {
      this.getServed(time);
    } else if (this.server.hasRoom()) {
      this.server.enqueue(this);
    } else {
      this.stats.recordLost();
    }
  }

  getServed(time: number): void {
    this.stats.recordServed(time - this.timeStartedWaiting);
    this.server.begin(time);
  }
}
