import { CUSTOMER_ARRIVE, CUSTOMER_DONE, NOBODY } from './Constants';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private events: Event[] = [];
  private servers: Server[] = [new Server()];
  private lastCustomerId = 0;
  private wait = 0;
  private served = 0;
  private lost = 0;

  public schedule(e: Event): void { this.events.push(e); }

  public run(): string {
    while (this.events.length > 0) {
      let earliest = 0;
      for (let i = 1; i < this.events.length; i++) {
        if (this.events[i].isBefore(this.events[earliest])) earliest = i;
      }
      this.simulateEvent(this.events.splice(earliest, 1)[0], this.servers[0]);
    }
    return `${(this.wait / (this.served || 1)).toFixed(3)} ${this.served} ${this.lost}`;
  }

  private simulateEvent(e: Event, s: Server): void {
    if (e.eventType === CUSTOMER_ARRIVE) {
      const id = ++this.lastCustomerId;
      this.printStep(e.time, id, 'arrives');
      if (s.isIdle()) {
        this.serve(s, e.time, id);
      } else if (s.waitingCustomerId === NOBODY) {
        s.waitingCustomerId = id;
        s.timeStartedWaiting = e.time;
        this.printStep(e.time, id, 'waits');
      } else {
        this.lost++;
        this.printStep(e.time, id, 'leaves');
      }
      return;
    }
    this.printStep(e.time, s.servedCustomerId, 'done');
    s.servedCustomerId = NOBODY;
    if (s.waitingCustomerId !== NOBODY) {
      this.wait += e.time - s.timeStartedWaiting;
      this.serve(s, e.time, s.waitingCustomerId);
      s.waitingCustomerId = NOBODY;
    }
  }

  private serve(s: Server, time: number, id: number): void {
    s.servedCustomerId = id;
    this.served++;
    this.printStep(time, id, 'served');
    this.schedule(new Event(time + 1, CUSTOMER_DONE));
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
