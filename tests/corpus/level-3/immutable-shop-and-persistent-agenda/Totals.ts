export class Totals {
  constructor(
    private readonly totalWaitingTime = 0,
    private readonly totalNumOfServedCustomer = 0,
    private readonly totalNumOfLostCustomer = 0,
  ) {}

  served(wait: number): Totals {
    return new Totals(this.totalWaitingTime + wait, this.totalNumOfServedCustomer + 1,
      this.totalNumOfLostCustomer);
  }

  lost(): Totals {
    return new Totals(this.totalWaitingTime, this.totalNumOfServedCustomer,
      this.totalNumOfLostCustomer + 1);
  }

  toString(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
