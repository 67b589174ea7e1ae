import assert from 'node:assert';
import { CUSTOMER_ARRIVE, CUSTOMER_DONE, Event } from './Event';

const NOBODY = -1;

export class Simulator {
  public readonly MAX_NUMBER_OF_EVENTS: number = 100;
  private readonly SERVICE_TIME: number = 1.0;
  private events: Event[] = [];
  private numOfEvents = 0;
  private timeStartedWaiting = 0;
  private lastCustomerId = 0;
  private servedCustomerId = NOBODY;
  private waitingCustomerId = NOBODY;
  public totalWaitingTime = 0;
  public totalNumOfServedCustomer = 0;
  public totalNumOfLostCustomer = 0;

  public scheduleEvent(event: Event): boolean {
    if (this.numOfEvents >= this.MAX_NUMBER_OF_EVENTS) {
      return false;
    }
    this.events[this.numOfEvents++] = event;
    return true;
  }

  public run(): void {
    while (this.numOfEvents > 0) {
      this.simulateEvent(this.getNextEarliestEvent());
    }
  }

  private getNextEarliestEvent(): Event {
    let earliest = 0;
    for (let i = 1; i < this.numOfEvents; i++) {
      if (this.events[i].isBefore(this.events[earliest])) {
        earliest = i;
      }
    }
    this.numOfEvents--;
    return this.events.splice(earliest, 1)[0];
  }

  private simulateEvent(event: Event): void {
    switch (event.eventType) {
      case CUSTOMER_ARRIVE:
        this.printStep(event.time, ++this.lastCustomerId, 'arrives');
        if (this.servedCustomerId === NOBODY) {
          this.serveCustomer(event.time, this.lastCustomerId);
        } else if (this.waitingCustomerId === NOBODY) {
          this.waitingCustomerId = this.lastCustomerId;
          this.timeStartedWaiting = event.time;
          this.printStep(event.time, this.lastCustomerId, 'waits');
        } else {
          this.totalNumOfLostCustomer++;
          this.printStep(event.time, this.lastCustomerId, 'leaves');
        }
        break;
      case CUSTOMER_DONE:
        this.printStep(event.time, this.servedCustomerId, 'done');
        this.servedCustomerId = NOBODY;
        if (this.waitingCustomerId !== NOBODY) {
          this.totalWaitingTime += event.time - this.timeStartedWaiting;
          this.serveCustomer(event.time, this.waitingCustomerId);
          this.waitingCustomerId = NOBODY;
        }
        break;
      default:
        assert.fail(`Unknown event type ${event.eventType}`);
    }
  }

  private serveCustomer(time: number, id: number): void {
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    this.printStep(time, id, 'served');
    const scheduled = this.scheduleEvent(new Event(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }

  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
