import assert from 'node:assert';
import { Kind } from './Kind';
import { Event } from './Event';

export class Simulator {
  private static readonly MAX = 100;
  private events: Event[] = [];
  private numOfEvents = 0;
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private served = 0;
  private lost = 0;
  schedule(e: Event): boolean {
    if (this.numOfEvents >= Simulator.MAX) { return false; }
    this.events[this.numOfEvents++] = e;
    return true;
  }
  run(): void { while (this.numOfEvents > 0) { this.simulateEvent(this.getNextEarliestEvent()); } }
  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) { if (this.events[i].before(this.events[earliest])) { earliest = i; } }
    this.numOfEvents--;
    return this.events.splice(earliest, 1)[0];
  }
  private simulateEvent(e: Event): void {
    switch (e.getKind()) {
      case Kind.ARRIVE:
        if (!this.customerBeingServed) { this.serveCustomer(e.getTime()); }
        else if (!this.customerWaiting) { this.customerWaiting = true; this.timeStartedWaiting = e.getTime(); }
        else { this.lost++; }
        break;
      case Kind.DONE:
        this.customerBeingServed = false;
        if (this.customerWaiting) {
          this.customerWaiting = false;
          this.totalWaitingTime += e.getTime() - this.timeStartedWaiting;
          this.serveCustomer(e.getTime());
        }
        break;
      default:
        assert.fail('unknown');
    }
  }
  private serveCustomer(t: number): void {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.served++;
    this.schedule(new Event(t + 1, Kind.DONE));
  }
  toString(): string { return `${(this.served === 0 ? 0 : this.totalWaitingTime / this.served).toFixed(3)} ${this.served} ${this.lost}`; }
}
