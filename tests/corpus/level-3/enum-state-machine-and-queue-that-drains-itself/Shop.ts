import assert from 'node:assert';
import { EventType, Event } from './Event';
import { EventQueue } from './EventQueue';

enum State {
  IDLE,
  SERVING,
  FULL,
}

export class Shop {
  private state = State.IDLE;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  simulateEvent(event: Event, queue: EventQueue): void {
    const time = event.getTime();
    switch (this.state) {
      case State.IDLE:
        assert(event.isArrival());
        this.serveCustomer(time, queue);
        break;
      case State.SERVING:
        if (event.isArrival()) {
          this.timeStartedWaiting = time;
          this.state = State.FULL;
        } else {
          this.state = State.IDLE;
        }
        break;
      default:
        if (event.isArrival()) {
          this.totalNumOfLostCustomer++;
        } else {
          this.totalWaitingTime += time - this.timeStartedWaiting;
          this.serveCustomer(time, queue);
        }
    }
  }

  getAverageWait(): number {
    const served = this.totalNumOfServedCustomer;
    return served === 0 ? 0 : this.totalWaitingTime / served;
  }

  getServed(): number {
    return this.totalNumOfServedCustomer;
  }

  getLost(): number {
    return this.totalNumOfLostCustomer;
  }

  private serveCustomer(time: number, queue: EventQueue): void {
    this.state = State.SERVING;
    this.totalNumOfServedCustomer++;
    queue.createEvent(time + 1.0, EventType.CUSTOMER_DONE);
  }
}
