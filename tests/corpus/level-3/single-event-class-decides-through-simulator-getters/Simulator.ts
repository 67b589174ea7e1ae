import assert from 'node:assert';
import { Server } from './Server';
import { Event } from './Event';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private lastCustomerId = 0;

  public getServer(): Server {
    return this.server;
  }

  public nextCustomerId(): number {
    return ++this.lastCustomerId;
  }

  public schedule(event: Event): void {
    this.events.push(event);
  }

  public runSimulator(): void {
    while (this.events.length > 0) {
      this.getNextEarliestEvent().simulateEvent(this);
    }
    assert(!this.server.isBusy());
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) {
        earliest = i;
      }
    }
    return this.events.splice(earliest, 1)[0];
  }
}
