import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';
import { EventQueue } from './EventQueue';
import { Server } from './Server';

export class Simulator {
  private queue = new EventQueue();
  private server = new Server();
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public addArrival(time: number): void {
    this.queue.add(new Event(time, CUSTOMER_ARRIVE));
  }

  public runSimulator(): string {
    while (!this.queue.isEmpty()) {
      this.simulateEvent(this.queue.getNextEarliestEvent());
    }
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }

  private simulateEvent(event: Event): void {
    if (event.eventType === CUSTOMER_DONE) {
      this.server.customerBeingServed = false;
      if (this.server.customerWaiting) {
        this.server.customerWaiting = false;
        this.totalWaitingTime += this.server.waitSoFar(event.time);
        this.serveCustomer(event.time);
      }
    } else if (this.server.canServe()) {
      this.serveCustomer(event.time);
    } else if (!this.server.customerWaiting) {
      this.server.customerWaiting = true;
      this.server.timeStartedWaiting = event.time;
    } else {
      this.totalNumOfLostCustomer++;
    }
  }

  private serveCustomer(time: number): void {
    this.server.customerBeingServed = true;
    this.totalNumOfServedCustomer++;
    this.queue.add(new Event(time + 1, CUSTOMER_DONE));
  }
}
