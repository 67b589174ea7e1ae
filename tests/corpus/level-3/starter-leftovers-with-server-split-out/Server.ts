import assert from 'node:assert';
import { CUSTOMER_DONE, Event } from './Event';
import { Simulator } from './Simulator';

const NOBODY = -1;

function printStep(time: number, id: number, action: string): void {
  console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
}

export class Server {
  public readonly SERVICE_TIME: number = 1.0;
  private customerBeingServed = false;
  private customerWaiting = false;
  private timeStartedWaiting = 0;
  private servedCustomerId = NOBODY;
  private waitingCustomerId = NOBODY;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public customerArrives(sim: Simulator, time: number, id: number): void {
    printStep(time, id, 'arrives');
    if (!this.customerBeingServed) {
      this.serveCustomer(sim, time, id);
    } else if (!this.customerWaiting) {
      this.customerWaiting = true;
      this.waitingCustomerId = id;
      this.timeStartedWaiting = time;
      printStep(time, id, 'waits');
    } else {
      this.totalNumOfLostCustomer++;
      printStep(time, id, 'leaves');
    }
  }

  public customerDone(sim: Simulator, time: number): void {
    printStep(time, this.servedCustomerId, 'done');
    this.setBusy(false);
    if (this.customerWaiting) {
      this.customerWaiting = false;
      this.totalWaitingTime += time - this.timeStartedWaiting;
      this.serveCustomer(sim, time, this.waitingCustomerId);
    }
  }

  public getTotalWaitingTime(): number { return this.totalWaitingTime; }
  public getNumServed(): number { return this.totalNumOfServedCustomer; }
  public getNumLost(): number { return this.totalNumOfLostCustomer; }

  private setBusy(busy: boolean): void { this.customerBeingServed = busy; }

  private serveCustomer(sim: Simulator, time: number, id: number): void {
    assert(!this.customerBeingServed);
    this.setBusy(true);
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    printStep(time, id, 'served');
    const scheduled = sim.scheduleEvent(new Event(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }
}
