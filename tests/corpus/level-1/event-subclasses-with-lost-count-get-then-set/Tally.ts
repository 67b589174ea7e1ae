export class Tally {
  private totalWaitingTime = 0;
  private totalNumOfServedCustomer = 0;
  private totalNumOfLostCustomer = 0;

  addServed(wait: number): void {
    this.totalNumOfServedCustomer++;
    this.totalWaitingTime += wait;
  }

  get lost(): number {
    return this.totalNumOfLostCustomer;
  }

  set lost(value: number) {
    this.totalNumOfLostCustomer = value;
  }

  format(): string {
    const served = this.totalNumOfServedCustomer;
    const averageWait = served === 0 ? 0 : this.totalWaitingTime / served;
    return `${averageWait.toFixed(3)} ${served} ${this.totalNumOfLostCustomer}`;
  }
}
