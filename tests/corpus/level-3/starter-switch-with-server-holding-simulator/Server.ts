import assert from 'node:assert';
import { CUSTOMER_DONE, NOBODY } from './Constants';
import { Event } from './Event';
import { Simulator } from './Simulator';

export class Server {
  private readonly SERVICE_TIME: number = 1.0;
  private customerBeingServed: boolean = false;
  private customerWaiting: boolean = false;
  private timeStartedWaiting: number = 0;
  private lastCustomerId: number = 0;
  private servedCustomerId: number = NOBODY;
  private waitingCustomerId: number = NOBODY;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public constructor(private readonly sim: Simulator) {}

  public customerArrives(time: number): void {
    this.lastCustomerId++;
    this.printStep(time, this.lastCustomerId, 'arrives');
    if (!this.customerBeingServed) {
      this.serveCustomer(time, this.lastCustomerId);
    } else if (!this.customerWaiting) {
      this.customerWaiting = true;
      this.waitingCustomerId = this.lastCustomerId;
      this.timeStartedWaiting = time;
      this.printStep(time, this.lastCustomerId, 'waits');
    } else {
      this.totalNumOfLostCustomer++;
      this.printStep(time, this.lastCustomerId, 'leaves');
    }
  }

  public customerDone(time: number): void {
    this.printStep(time, this.servedCustomerId, 'done');
    this.customerBeingServed = false;
    this.servedCustomerId = NOBODY;
    if (this.customerWaiting) {
      const id = this.waitingCustomerId;
      this.customerWaiting = false;
      this.waitingCustomerId = NOBODY;
      this.totalWaitingTime += time - this.timeStartedWaiting;
      this.serveCustomer(time, id);
    }
  }

  public report(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }

  private serveCustomer(time: number, id: number): void {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    this.printStep(time, id, 'served');

    // There is always room, because the event being run has just been removed.
    const scheduled = this.sim.scheduleEvent(new Event(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
