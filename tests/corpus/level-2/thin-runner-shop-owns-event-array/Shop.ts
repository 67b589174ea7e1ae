import assert from 'node:assert';
import { Event } from './Event';

export class Shop {
  private events: Event[] = [];
  private customerBeingServed = false;
  private timeStartedWaiting: number | undefined;
  private totalWaitingTime = 0;
  private served = 0;
  private lost = 0;
  expect(t: number): void { this.events.push(new Event(t, true)); }
  isOpen(): boolean { return this.events.length > 0; }
  getNextEarliestEvent(): Event {
    assert(this.isOpen());
    const times = this.events.map(e => e.time);
    return this.events.splice(times.indexOf(Math.min(...times)), 1)[0];
  }
  arrive(t: number): void {
    if (!this.customerBeingServed) this.serveCustomer(t);
    else if (this.timeStartedWaiting === undefined) this.timeStartedWaiting = t;
    else this.lost += 1;
  }
  done(t: number): void {
    this.customerBeingServed = false;
    if (this.timeStartedWaiting === undefined) return;
    this.totalWaitingTime += t - this.timeStartedWaiting;
    this.timeStartedWaiting = undefined;
    this.serveCustomer(t);
  }
  private serveCustomer(t: number): void {
    this.customerBeingServed = true;
    this.served += 1;
    this.events.push(new Event(t + 1, false));
  }
  stats(): [number, number, number] { return [this.served ? this.totalWaitingTime / this.served : 0, this.served, this.lost]; }
}
