import { Customer } from './Customer';

export enum Status { IDLE, BUSY }

export class Server {
  private status = Status.IDLE;
  private queued: Customer | null = null;

  checkStatus(): Status {
    return this.status;
  }

  changeStatus(status: Status): void {
    this.status = status;
  }

  whoIsWaiting(): Customer | null {
    return this.queued;
  }

  updateWaiting(customer: Customer | null): void {
    this.queued = customer;
  }
}
