import { Event } from './Event';
import { Server } from './Server';
import { WaitingRoom } from './WaitingRoom';

export class Simulator {
  private events: Event[] = [];
  readonly server = new Server();
  readonly room = new WaitingRoom();
  schedule(e: Event): void { this.events.push(e); }
  runSimulator(): void {
    while (this.events.length > 0) this.getNextEarliestEvent().simulateEvent(this, this.server, this.room);
  }
  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.events.length; i++) {
      if (this.events[i].time < this.events[earliest].time) earliest = i;
    }
    return this.events.splice(earliest, 1)[0];
  }
}
