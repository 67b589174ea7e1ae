export class Server {
  private readonly SERVICE_TIME: number = 1.0;
  /** When the last accepted customer starts, and ends, their service. */
  private lastStart = -Infinity;
  private freeAt = -Infinity;
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  public arrive(time: number): void {
    if (time < this.lastStart) {
      this.totalNumOfLostCustomer++;
      return;
    }
    this.lastStart = Math.max(time, this.freeAt);
    this.freeAt = this.lastStart + this.SERVICE_TIME;
    this.totalWaitingTime += this.lastStart - time;
    this.totalNumOfServedCustomer++;
  }

  public report(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
