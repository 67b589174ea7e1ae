import assert from 'node:assert';
import { NOBODY } from './Constants';

// TODO use this in LabOneA
export class Server {
  private servedCustomerId = NOBODY;
  private waitingCustomerId = NOBODY;
  private timeStartedWaiting = 0;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public isBusy(): boolean {
    return this.servedCustomerId !== NOBODY;
  }

  public hasWaitingCustomer(): boolean {
    return this.waitingCustomerId !== NOBODY;
  }

  /** Starts a service and returns when it ends. The server must be idle. */
  public serveCustomer(time: number, id: number): number {
    assert(!this.isBusy());
    this.servedCustomerId = id;
    this.totalNumOfServedCustomer++;
    this.printStep(time, id, 'served');
    return time + 1.0;
  }

  public makeCustomerWait(time: number, id: number): void {
    assert(this.isBusy() && !this.hasWaitingCustomer());
    this.waitingCustomerId = id;
    this.timeStartedWaiting = time;
    this.printStep(time, id, 'waits');
  }

  public serveWaitingCustomer(time: number): number {
    const id = this.waitingCustomerId;
    this.waitingCustomerId = NOBODY;
    this.totalWaitingTime += time - this.timeStartedWaiting;
    return this.serveCustomer(time, id);
  }

  public customerLeaves(time: number, id: number): void {
    this.totalNumOfLostCustomer++;
    this.printStep(time, id, 'leaves');
  }

  public finish(time: number): void {
    this.printStep(time, this.servedCustomerId, 'done');
    this.servedCustomerId = NOBODY;
  }

  public summary(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }

  /** Prints one line of the trace. */
  private printStep(time: number, id: number, action: string): void {
    console.log(`${time.toFixed(3).padStart(6)} ${id} ${action}`);
  }
}
