import assert from 'node:assert';
import { Outcome } from './Outcome';
import { EventType } from './EventType';
import { Event } from './Event';
import { Server } from './Server';

export class Simulator {
  private events: Event[] = [];
  private server = new Server();
  private totalWaitingTime = 0;
  private served = 0;
  private lost = 0;
  private hadToWait = 0;
  schedule(time: number, type: EventType): void { this.events.push(new Event(time, type)); }
  run(): void {
    while (this.events.length > 0) {
      this.events.sort((a, b) => a.time - b.time);
      this.simulateEvent(this.events.shift() as Event);
    }
  }
  private simulateEvent(e: Event): void {
    if (e.type === EventType.CUSTOMER_DONE) {
      const started = this.server.finish(e.time);
      if (started !== null) this.noteStart(e.time, started.waited);
      return;
    }
    switch (this.server.admit(e.time)) {
      case Outcome.SERVED: this.noteStart(e.time, 0); break;
      case Outcome.WAITS: this.hadToWait++; break;
      case Outcome.LEAVES: this.lost++; break;
      default: assert.fail('Unknown outcome');
    }
  }
  private noteStart(t: number, waited: number): void {
    this.served++;
    this.totalWaitingTime += waited;
    this.schedule(t + 1, EventType.CUSTOMER_DONE);
  }
  print(): void {
    console.log(`(${this.hadToWait} had to wait)`);
    console.log(`${(this.served ? this.totalWaitingTime / this.served : 0).toFixed(3)} ${this.served} ${this.lost}`);
  }
}
