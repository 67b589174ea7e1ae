import assert from 'node:assert';
import { EventVisitor, Event } from './Event';
import { Arrival } from './Arrival';
import { Done } from './Done';

export class Shop implements EventVisitor<Event | undefined> {
  private servedCustomerId: number | undefined;
  private waiting: Arrival | undefined;
  private readonly waits: number[] = [];
  private readonly lost = new Set<number>();

  visitArrival(event: Arrival): Event | undefined {
    if (this.servedCustomerId === undefined) {
      return this.serveCustomer(event, event.time);
    }
    if (this.waiting) {
      this.lost.add(event.id);
    } else {
      this.waiting = event;
    }
    return undefined;
  }

  visitDone(event: Done): Event | undefined {
    assert(event.id === this.servedCustomerId);
    const next = this.waiting;
    this.waiting = undefined;
    this.servedCustomerId = undefined;
    return next && this.serveCustomer(next, event.time);
  }

  getWaits(): number[] {
    return this.waits;
  }

  countLost(): number {
    return this.lost.size;
  }

  private serveCustomer(arrival: Arrival, time: number): Event {
    this.servedCustomerId = arrival.id;
    this.waits.push(time - arrival.time);
    return new Done(time + 1, arrival.id);
  }
}
