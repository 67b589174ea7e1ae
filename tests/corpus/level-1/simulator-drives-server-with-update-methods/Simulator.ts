import { Event } from './Event';
import { NOBODY, Server } from './Server';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private lastCustomerId = 0;
  private totalWaitingTime = 0;
  private numServed = 0;
  private numLost = 0;

  schedule(event: Event): void {
    this.events.push(event);
  }

  run(): string {
    while (this.events.length > 0) {
      const min = Math.min(...this.events.map((e) => e.time));
      const [event] = this.events.splice(this.events.findIndex((e) => e.time === min), 1);
      this.simulateEvent(event);
    }
    return `${(this.totalWaitingTime / this.numServed).toFixed(3)} ${this.numServed} ${this.numLost}`;
  }

  private simulateEvent(event: Event): void {
    const s = this.server;
    if (event.eventType === Event.ARRIVE) {
      const id = ++this.lastCustomerId;
      if (s.whoIsServed() === NOBODY) {
        this.serve(id, event.time);
      } else if (s.whoIsWaiting() === NOBODY) {
        s.updateWaiting(id);
        s.updateWaitingFrom(event.time);
      } else {
        this.numLost++;
      }
    } else {
      s.updateServed(NOBODY);
      if (s.whoIsWaiting() !== NOBODY) {
        this.totalWaitingTime += event.time - s.waitingFrom();
        this.serve(s.whoIsWaiting(), event.time);
        s.updateWaiting(NOBODY);
      }
    }
  }

  private serve(id: number, time: number): void {
    this.server.updateServed(id);
    this.numServed++;
    console.log(`${time.toFixed(3).padStart(6)} ${id} served`);
    this.schedule(new Event(time + 1, Event.DONE));
  }
}
