import { Server } from './Server';
import { EventType, Event } from './Event';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private wait = 0;
  private served = 0;
  private lost = 0;

  schedule(e: Event): void {
    this.events = this.events.concat(e).sort(Event.byTime);
  }

  run(): void {
    while (this.step()) {
      // keep going
    }
  }

  private step(): boolean {
    const e = this.events.shift();
    if (e === undefined) return false;
    if (e.type === EventType.ARRIVE) {
      // this.server.receive(e.time) gave the wrong count, so doing it here for now
      const busy = this.server.isServing();
      const room = this.server.queueLength() < 1;
      if (!busy) this.serve(e.time, e.time);
      else if (room) this.server.enqueue(e.time);
      else this.lost++;
    } else {
      this.server.vacate();
      if (this.server.queueLength() > 0) this.serve(this.server.dequeue(), e.time);
    }
    return true;
  }

  private serve(arrived: number, now: number): void {
    this.server.occupy();
    this.served++;
    this.wait += now - arrived;
    this.schedule(new Event(now + 1, EventType.DONE));
  }

  getResult(): [number, number, number] {
    return [this.served ? this.wait / this.served : 0, this.served, this.lost];
  }
}
