import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE } from './Constants';
import { Event } from './Event';
import { EventQueue } from './EventQueue';
import { Server } from './Server';

export class Simulator {
  private readonly queue = new EventQueue();
  private lastCustomerId = 0;

  public constructor(private readonly server: Server) {}

  public schedule(time: number, eventType: number): void {
    this.queue.add(new Event(time, eventType));
  }

  public runSimulator(): void {
    while (!this.queue.isEmpty()) {
      const event = this.queue.getNextEarliestEvent();
      switch (event.eventType) {
        case CUSTOMER_ARRIVE:
          this.handleArrival(event.time, ++this.lastCustomerId);
          break;
        case CUSTOMER_DONE:
          this.handleDone(event.time);
          break;
        default:
          assert.fail(`Unknown event type ${event.eventType}`);
      }
    }
  }

  private handleArrival(time: number, id: number): void {
    this.printStep(time, id, 'arrives');
    if (!this.server.isBusy()) {
      this.schedule(this.server.serveCustomer(time, id), CUSTOMER_DONE);
    } else if (!this.server.hasWaitingCustomer()) {
      this.server.makeCustomerWait(time, id);
    } else {
      this.server.customerLeaves(time, id);
    }
  }

  private handleDone(time: number): void {
    this.server.finish(time);
    if (this.server.hasWaitingCustomer()) {
      this.schedule(this.server.serveWaitingCustomer(time), CUSTOMER_DONE);
    }
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
