import assert from 'node:assert';
import { CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { Statistics } from './Statistics';

export class Server {
  private busy = false;
  private timeStartedWaiting: number | null = null;

  constructor(private readonly stats: Statistics) {}

  arrive(time: number, upcoming: Event[]): void {
    if (!this.busy) {
      this.serveCustomer(time, time, upcoming);
    } else if (this.timeStartedWaiting === null) {
      this.timeStartedWaiting = time;
    } else {
      this.stats.recordLost();
    }
  }

  done(time: number, upcoming: Event[]): void {
    this.busy = false;
    if (this.timeStartedWaiting !== null) {
      this.serveCustomer(time, this.timeStartedWaiting, upcoming);
      this.timeStartedWaiting = null;
    }
  }

  private serveCustomer(time: number, arrived: number, upcoming: Event[]): void {
    assert(!this.busy);
    this.busy = true;
    this.stats.recordServed(time - arrived);
    upcoming.push(new Event(time + 1, CUSTOMER_DONE));
  }
}
