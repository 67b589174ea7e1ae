import assert from 'node:assert';
import { CUSTOMER_DONE, NOBODY } from './Constants';
import { Event } from './Event';
import { Simulator } from './Simulator';

export class Server {
  private readonly SERVICE_TIME: number = 1.0;
  private servedCustomerId = NOBODY;
  private waitingCustomerId = NOBODY;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;
  constructor(private sim: Simulator) {}

  public arrive(time: number, id: number): void {
    Server.printStep(time, id, 'arrives');
    if (this.servedCustomerId === NOBODY) {
      this.serveCustomer(time, id);
    } else if (this.waitingCustomerId === NOBODY) {
      this.waitingCustomerId = id;
      this.timeStartedWaiting = time;
      Server.printStep(time, id, 'waits');
    } else {
      this.totalNumOfLostCustomer++;
      Server.printStep(time, id, 'leaves');
    }
  }

  public done(time: number): void {
    Server.printStep(time, this.servedCustomerId, 'done');
    this.servedCustomerId = NOBODY;
    if (this.waitingCustomerId !== NOBODY) {
      this.totalWaitingTime += time - this.timeStartedWaiting;
      this.serveCustomer(time, this.waitingCustomerId);
      this.waitingCustomerId = NOBODY;
    }
  }

  private serveCustomer(time: number, id: number): void {
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    Server.printStep(time, id, 'served');
    const scheduled = this.sim.scheduleEventInSimulator(new Event(time + this.SERVICE_TIME, CUSTOMER_DONE));
    assert(scheduled);
  }

  public getServed(): number { return this.totalNumOfServedCustomer; }
  public getLost(): number { return this.totalNumOfLostCustomer; }
  public getTotalWait(): number { return this.totalWaitingTime; }

  /** Prints one line of the trace. */
  private static printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
