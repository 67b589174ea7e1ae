import assert from 'node:assert';
import { CUSTOMER_DONE, Event } from './Event';
import type { Simulator } from './Simulator';

const NOBODY = -1;

export class Server {
  private readonly SERVICE_TIME: number = 1.0;
  private customerBeingServed: boolean = false;
  private customerWaiting: boolean = false;
  private timeStartedWaiting: number = 0;
  private servedCustomerId: number = NOBODY;
  private waitingCustomerId: number = NOBODY;
  private totalWaitingTime: number = 0;
  private totalNumOfServedCustomer: number = 0;
  private totalNumOfLostCustomer: number = 0;

  public customerArrives(sim: Simulator, time: number, id: number): void {
    Server.printStep(time, id, 'arrives');
    if (!this.customerBeingServed) {
      this.serveCustomer(sim, time, id);
    } else if (!this.customerWaiting) {
      this.setCustomerWaiting(true);
      this.waitingCustomerId = id;
      this.timeStartedWaiting = time;
      Server.printStep(time, id, 'waits');
    } else {
      this.totalNumOfLostCustomer++;
      Server.printStep(time, id, 'leaves');
    }
  }

  public customerDone(sim: Simulator, time: number): void {
    Server.printStep(time, this.servedCustomerId, 'done');
    this.customerBeingServed = false;
    if (this.customerWaiting) {
      this.setCustomerWaiting(false);
      this.totalWaitingTime += time - this.timeStartedWaiting;
      this.serveCustomer(sim, time, this.waitingCustomerId);
    }
  }

  public getTotalWaitingTime(): number { return this.totalWaitingTime; }
  public getNumServed(): number { return this.totalNumOfServedCustomer; }
  public getNumLost(): number { return this.totalNumOfLostCustomer; }
  public setCustomerWaiting(b: boolean): void { this.customerWaiting = b; }

  private serveCustomer(sim: Simulator, time: number, id: number): void {
    assert(!this.customerBeingServed);
    this.customerBeingServed = true;
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    Server.printStep(time, id, 'served');
    const scheduled = sim.scheduleEvent(Event.createEvent(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }

  private static printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
